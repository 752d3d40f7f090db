package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PromisesIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    /** P1. Redis is made to forget, as it would after a failover to a stale replica. */
    @Test
    void mySqlHoldsNoMoreThanTheStockOrALimitWhateverRedisBelieves() {
        String sale = api.sale("", 10);
        stack.redis.hset(stack.redisKey(sale, "sale"), Map.of("left:" + sale + "-0", "100", "limit", "100"));
        List<String> greedy = Crowd.accepted(Crowd.of(5, 5, n -> api.buyPatiently(sale, "greedy", "k" + n, "")));
        assertThat(stack.settledOrders(sale, 5).values()).containsOnlyOnce("AWAITING_PAYMENT");
        List<String> crowd = Crowd.accepted(Crowd.of(60, 20, n -> api.buyPatiently(sale, "b" + n, "k", "")));

        assertThat(greedy).hasSize(5);
        assertThat(crowd).hasSize(60);
        assertThat(stack.settledOrders(sale, 65).values())
                .containsOnly("AWAITING_PAYMENT", "REJECTED")
                .filteredOn("AWAITING_PAYMENT"::equals)
                .hasSize(10);
        assertThat(stack.stockDb.queryForList(
                        "SELECT SUM(quantity) FROM holds WHERE sale_id = ? AND state = 'HELD' GROUP BY buyer_id",
                        Integer.class,
                        sale))
                .hasSize(10)
                .containsOnly(1);
    }

    /** P2. Nothing consumes the purchases before the crash, and Kafka is away for the last of them. */
    @Test
    @Tag("slow")
    void anAcceptedPurchaseBecomesOneOrderThoughRedisIsWipedAndEverythingIsKilled() {
        String sale = api.sale("", 300);
        List<Answer> answers = new ArrayList<>();

        stack.without(List.of("stock", "order"), () -> {
            answers.addAll(Crowd.of(200, 20, n -> api.buyPatiently(sale, "b" + n, "k", "")));
            stack.launcher.run("kill", "kafka");
            answers.addAll(Crowd.of(10, 10, n -> api.buy(sale, "late" + n, "k", "")));
            stack.redis.flushall();
            stack.launcher.run("kill", "gateway", "seckill");
            assertThat(stack.orderDb.queryForList("SELECT id FROM orders WHERE sale_id = ?", sale))
                    .isEmpty();
            stack.launcher.run("start", "kafka", "gateway", "seckill", "stock", "order");
        });

        Map<String, String> orders = stack.settledOrders(sale, 200);
        assertThat(orders.keySet()).containsExactlyInAnyOrderElementsOf(Crowd.accepted(answers));
        assertThat(orders.values()).containsOnly("AWAITING_PAYMENT");
        assertThat(Crowd.tally(answers)).isEqualTo(Map.of("ACCEPTED", 200L, "PENDING", 10L));

        // The sale comes back with its holds, its buyers' limits and their keys.
        api.awaitRemaining(sale, 100);
        assertThat(api.buyPatiently(sale, "b0", "k", "").orderId())
                .isEqualTo(answers.get(0).orderId());
        assertThat(api.buyPatiently(sale, "b0", "other", "").word()).isEqualTo("LIMIT_REACHED");
        assertThat(api.buyPatiently(sale, "late0", "k", "").word()).isEqualTo("ACCEPTED");
    }

    /** P4. Each retry waits until both gateways refuse strangers from memory, so it has to get past their shields. */
    @Test
    void theSameRequestReturnsTheSameOrderOnAnyGatewayAfterTheSellOutInAPauseAndAfterTheEnd() {
        String sale = api.sale("'startsAt': '2020-01-01T00:00:00Z'", 20);
        List<String> orders = Crowd.accepted(Crowd.of(20, 10, n -> api.buyPatiently(sale, "b" + n, "k", "")));
        assertThat(orders).hasSize(20).doesNotHaveDuplicates();

        for (String refusal : List.of("SOLD_OUT", "PAUSED", "ENDED")) {
            if (refusal.equals("PAUSED")) {
                api.change("/sales/" + sale + "/pause", "");
            } else if (refusal.equals("ENDED")) {
                api.edit(sale, "{'endsAt': '2020-01-02T00:00:00Z'}");
            }
            stack.awaitShields(sale, refusal);
            for (int n = 0; n < orders.size(); n++) {
                for (int gateway = 0; gateway < 2; gateway++) {
                    assertThat(api.buy(sale, "b" + n, "k", "").orderId())
                            .as("a retry after %s", refusal)
                            .isEqualTo(orders.get(n));
                }
            }
        }
        assertThat(stack.settledOrders(sale, 20)).containsOnlyKeys(orders);
    }

    /** P5. Counted where the calls would arrive: at seckill-service, and as rate-limit scripts in Redis. */
    @Test
    void losersAreAnsweredWithNoNetworkCall() {
        String sale = api.sale("", 50);
        assertThat(Crowd.accepted(Crowd.of(50, 10, n -> api.buyPatiently(sale, "b" + n, "k", ""))))
                .hasSize(50);
        stack.awaitShields(sale, "SOLD_OUT");
        double forwarded = stack.counter("SECKILL", "seckill_purchases_total");
        long limited = rateLimitCalls();

        List<Answer> losers =
                Crowd.of(3_000, 4, n -> api.buy(sale, "loser" + n, "k", n % 2 == 0 ? "" : "{'sku': '" + sale + "-0'}"));

        assertThat(Crowd.tally(losers)).isEqualTo(Map.of("SOLD_OUT", 3_000L));
        assertThat(stack.counter("SECKILL", "seckill_purchases_total") - forwarded)
                .isLessThanOrEqualTo(30);
        assertThat(rateLimitCalls() - limited).isLessThanOrEqualTo(30);
        assertThat(limited).isGreaterThanOrEqualTo(50);
    }

    /** The rate limiter's script is the only user of GET, which it calls once for each request. */
    private long rateLimitCalls() {
        return stack.nodes.calls("redis", "get");
    }
}
