package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PromisesIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    /** P1. Redis is made to forget, as it would after a failover to a stale replica. */
    @Test
    void mySqlHoldsNoMoreThanTheStockOrALimitWhateverRedisBelieves() {
        String sale = api.sale("", 10);
        String keys =
                "seckill:{" + sale + "}:0:g" + stack.redis.hget("seckill:{" + sale + "}:0:head", "generation") + ":";
        stack.redis.hset(keys + "sale", Map.of("left:" + sale + "-0", "100", "limit", "100"));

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

        // The lost sale is not offered afresh, which would sell its units twice.
        Answer refusal = await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofMillis(250))
                .until(
                        () -> api.buy(sale, "newcomer", "k", ""),
                        answer ->
                                answer.status() != 503 || answer.text("detail").contains("lost"));
        assertThat(refusal.word()).isEqualTo("UNAVAILABLE");
        assertThat(api.asBuyer("b0", "/api/v1/orders/" + answers.get(0).orderId())
                        .word())
                .isEqualTo("AWAITING_PAYMENT");
    }

    /** P4. Each retry waits until both gateways refuse strangers from memory, so it has to get past their shields. */
    @Test
    void theSameRequestReturnsTheSameOrderOnAnyGatewayAfterTheSellOutAndAfterTheEnd() {
        String sale = api.sale("'endsAt': '2999-01-01T00:00:00Z'", 20);
        List<String> orders = Crowd.accepted(Crowd.of(20, 10, n -> api.buyPatiently(sale, "b" + n, "k", "")));
        assertThat(orders).hasSize(20).doesNotHaveDuplicates();

        for (String refusal : List.of("SOLD_OUT", "ENDED")) {
            awaitShields(sale, refusal);
            for (int n = 0; n < orders.size(); n++) {
                for (int gateway = 0; gateway < 2; gateway++) {
                    assertThat(api.buy(sale, "b" + n, "k", "").orderId())
                            .as("a retry after %s", refusal)
                            .isEqualTo(orders.get(n));
                }
            }
            // Brings the end forward, as no route can yet.
            stack.redis.hset(
                    "seckill:{" + sale + "}:0:g" + stack.redis.hget("seckill:{" + sale + "}:0:head", "generation")
                            + ":sale",
                    "endsAt",
                    "1");
        }
        assertThat(stack.settledOrders(sale, 20)).containsOnlyKeys(orders);
    }

    /** P5. Counted where the calls would arrive: at seckill-service, and as rate-limit scripts in Redis. */
    @Test
    void losersAreAnsweredWithNoNetworkCall() {
        String sale = api.sale("", 50);
        assertThat(Crowd.accepted(Crowd.of(50, 10, n -> api.buyPatiently(sale, "b" + n, "k", ""))))
                .hasSize(50);
        awaitShields(sale, "SOLD_OUT");
        double forwarded = stack.counter("SECKILL", "seckill_purchases_total");
        long limited = rateLimitCalls();

        List<Answer> losers =
                Crowd.of(3_000, 4, n -> api.buy(sale, "loser" + n, "k", n % 2 == 0 ? "" : "{'sku': '" + sale + "-0'}"));

        assertThat(Crowd.tally(losers)).isEqualTo(Map.of("SOLD_OUT", 3_000L));
        assertThat(stack.counter("SECKILL", "seckill_purchases_total") - forwarded)
                .isLessThanOrEqualTo(30);
        assertThat(rateLimitCalls() - limited).isLessThanOrEqualTo(2 * 30);
        assertThat(limited).isGreaterThanOrEqualTo(50);
    }

    private void awaitShields(String sale, String refusal) {
        await().atMost(Duration.ofSeconds(60)).untilAsserted(() -> {
            double before = stack.counter("GATEWAY", "seckill_shield_refusals_total");
            assertThat(Crowd.of(2, 1, n -> api.buy(sale, UUID.randomUUID().toString(), "k", "")))
                    .extracting(Answer::word)
                    .containsOnly(refusal);
            assertThat(stack.counter("GATEWAY", "seckill_shield_refusals_total"))
                    .as("refusals from the shields")
                    .isEqualTo(before + 2);
        });
    }

    /** The rate limiter's script is the only user of SETEX, which it calls twice. */
    private long rateLimitCalls() {
        Matcher calls = Pattern.compile("cmdstat_setex:calls=(\\d+)").matcher(stack.redis.info("commandstats"));
        return calls.find() ? Long.parseLong(calls.group(1)) : 0;
    }
}
