package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** P8. This stack does not repair differences by itself. */
class AuditIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;
    private final String sale = api.sale("", 10);
    private final String sku = sale + "-0";
    private List<String> orders;

    @BeforeEach
    void threeOrdersOfWhichOneIsPaid() {
        orders = Crowd.accepted(Crowd.of(3, 3, n -> api.buyPatiently(sale, sale + n, "k", "")));
        api.pay(orders.get(0), sale, 100);
        JsonNode audit = api.settledAudit(sale);

        assertThat(audit.get("consistent").asBoolean()).isTrue();
        assertThat(Stream.of("stock", "available", "held", "sold", "returned")
                        .map(count -> audit.at("/items/0/" + count).asInt()))
                .containsExactly(10, 7, 2, 1, 0);
    }

    @Test
    void namesWhatIsPlantedInRedisAndARebuildMendsIt() {
        String claims = stack.redisKey(sale, "claims");
        String stranger = sale + "_" + "0".repeat(24);
        stack.redis.hset(claims, stranger, stack.redis.hget(claims, orders.get(0)));
        stack.redis.hdel(claims, orders.get(0));
        stack.redis.hset(
                claims, orders.get(1), stack.redis.hget(claims, orders.get(1)).replace("HELD", "ABANDONED"));
        stack.redis.hset(stack.redisKey(sale, "sale"), "left:" + sku, "9");

        assertThat(differences())
                .containsExactlyInAnyOrder(
                        "MISSING_IN_REDIS " + orders.get(0),
                        "REDIS_DIFFERS " + orders.get(1),
                        "MISSING_IN_LEDGER " + stranger,
                        "REDIS_STOCK " + sku);

        assertThat(api.change("/sales/" + sale + "/rebuild", "").status()).isEqualTo(202);
        await().atMost(Stack.PATIENCE)
                .until(() -> api.asOperator("/sales/" + sale)
                                .json()
                                .path("generation")
                                .asInt()
                        > 1);
        assertThat(differences()).isEmpty();
        assertThat(api.buyPatiently(sale, sale + 0, "k", "").orderId()).isEqualTo(orders.get(0));
        assertThat(stack.redis.keys("seckill:{" + sale + "}:0:g1:*")).isEmpty();
    }

    @Test
    void namesWhatIsPlantedInTheLedger() {
        stack.stockDb.update("DELETE FROM holds WHERE order_id = ?", orders.get(1));
        stack.stockDb.update("UPDATE holds SET quantity = 3 WHERE order_id = ?", orders.get(2));

        assertThat(differences())
                .containsOnly(
                        "MISSING_IN_LEDGER " + orders.get(1),
                        "REDIS_DIFFERS " + orders.get(2),
                        "ORDER_DIFFERS " + orders.get(2),
                        "OVER_LIMIT " + orders.get(2),
                        "LEDGER_STOCK " + sku);
    }

    @Test
    void namesWhatIsPlantedInTheOrders() {
        stack.orderDb.update("UPDATE orders SET status = 'CANCELLED' WHERE id = ?", orders.get(0));
        stack.orderDb.update("DELETE FROM orders WHERE id = ?", orders.get(1));
        stack.orderDb.update("UPDATE orders SET status = 'PAID' WHERE id = ?", orders.get(2));

        assertThat(differences())
                .containsExactlyInAnyOrder(
                        "ORDER_DIFFERS " + orders.get(0),
                        "PAYMENT_MISMATCH " + orders.get(0),
                        "MISSING_IN_ORDERS " + orders.get(1),
                        "PAYMENT_MISMATCH " + orders.get(2));
    }

    private List<String> differences() {
        JsonNode audit = api.settledAudit(sale);
        assertThat(audit.get("consistent").asBoolean())
                .isEqualTo(audit.get("differences").isEmpty());
        return audit.get("differences")
                .valueStream()
                .map(found -> found.get("kind").asText() + " "
                        + found.path("orderId").asText(found.path("sku").asText()))
                .toList();
    }
}
