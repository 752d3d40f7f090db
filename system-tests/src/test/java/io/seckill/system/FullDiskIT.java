package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/** InnoDB reports a full disk as a full table, and here a trigger does. */
@Tag("slow")
class FullDiskIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void aPaymentIsToBeSentAgainNoPurchaseIsSkippedAndBothServicesSaySo() {
        String sale = api.sale("", 3);
        String first = api.buyWhenOffered(sale, "ann", "k");
        api.awaitOrder(first, "AWAITING_PAYMENT");

        whileFull(stack.orderDb, List.of("payments", "orders"), () -> {
            Answer refusal = api.asOperator(
                    "/orders/" + first + "/payments",
                    "{'reference': '" + sale + "', 'amount': 100, 'currency': 'CNY'}");
            assertThat(refusal.status()).isEqualTo(503);
            assertThat(refusal.header("Retry-After")).isEqualTo("1");
            assertThat(refusal.text("detail")).contains("takes no writes");
            assertThat(stack.orderCount(sale, "PAID")).isZero();
            api.buyWhenOffered(sale, "bob", "k");
            await().atMost(Stack.PATIENCE).until(() -> readiness("ORDER").contains(503));
            await().atMost(Stack.PATIENCE).until(() -> held(sale) == 2);
            whileFull(stack.stockDb, List.of("holds"), () -> {
                api.buyWhenOffered(sale, "cy", "k");
                await().atMost(Stack.PATIENCE).until(() -> readiness("STOCK").contains(503));
                assertThat(held(sale)).isEqualTo(2);
            });
        });

        assertThat(api.pay(first, sale, 100).status()).isLessThan(300);
        assertThat(stack.settledOrders(sale, 3).values())
                .containsExactlyInAnyOrder("PAID", "AWAITING_PAYMENT", "AWAITING_PAYMENT");
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
        await().atMost(Stack.PATIENCE).untilAsserted(() -> {
            assertThat(readiness("ORDER")).containsOnly(200);
            assertThat(readiness("STOCK")).containsOnly(200);
        });
    }

    private int held(String sale) {
        return stack.stockDb.queryForObject("SELECT COUNT(*) FROM holds WHERE sale_id = ?", Integer.class, sale);
    }

    private List<Integer> readiness(String service) {
        return Stream.of(1, 2)
                .map(copy -> stack.launcher.value(service + "_" + copy + "_MANAGEMENT_PORT"))
                .map(port -> Api.fetch("http://127.0.0.1:" + port + "/actuator/health/readiness")
                        .statusCode())
                .toList();
    }

    private static void whileFull(JdbcTemplate database, List<String> tables, Runnable work) {
        try {
            tables.forEach(
                    table -> database.execute(
                            "CREATE TRIGGER full_" + table + " BEFORE INSERT ON " + table
                                    + " FOR EACH ROW SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1114, MESSAGE_TEXT = 'The table is full'"));
            work.run();
        } finally {
            tables.forEach(table -> database.execute("DROP TRIGGER IF EXISTS full_" + table));
        }
    }
}
