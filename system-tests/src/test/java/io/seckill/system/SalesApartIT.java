package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Forty buyers in each sale put records of both into nearly every partition. */
@Tag("slow")
class SalesApartIT {
    private static final int BUYERS = 40;

    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void whileOneSalesRowIsLockedAnotherSellsTakesUnitsBackIsRebuiltAndCloses() {
        String locked = api.sale("", BUYERS);
        String other = api.sale("", BUYERS + 1);

        stack.withRowLocked(locked, () -> {
            assertThat(buy(locked)).hasSize(BUYERS);

            List<String> orders = buy(other);
            await().atMost(Stack.PATIENCE).until(() -> stack.orderCount(other, "AWAITING_PAYMENT") == BUYERS);
            assertThat(api.pay(orders.get(0), "pay-" + other, 100).status()).isIn(200, 201);
            api.cancel("b1", orders.get(1));
            api.awaitRemaining(other, 2);

            api.change("/sales/" + other + "/rebuild", "");
            await().atMost(Stack.PATIENCE)
                    .until(() -> api.asOperator("/sales/" + other + "/timeline")
                            .json()
                            .toString()
                            .contains("sale.rebuilt"));
            api.buyWhenOffered(other, "late", "k");
            api.awaitRemaining(other, 1);

            api.close(other);
            assertThat(stack.orderCount(locked, "AWAITING_PAYMENT")).isZero();
        });

        await().atMost(Stack.PATIENCE).until(() -> stack.orderCount(locked, "AWAITING_PAYMENT") == BUYERS);
        for (String sale : List.of(locked, other)) {
            assertThat(api.settledAudit(sale).get("consistent").asBoolean()).isTrue();
        }
    }

    private List<String> buy(String sale) {
        return Crowd.accepted(Crowd.of(BUYERS, 8, n -> api.buyPatiently(sale, "b" + n, "k", "")));
    }
}
