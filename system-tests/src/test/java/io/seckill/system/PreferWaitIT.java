package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class PreferWaitIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void aPurchaseThatWaitsComesWithItsOrderAndALoserIsRefusedAsBefore() {
        String sale = api.sale("", 1);

        Answer won = await().atMost(Stack.PATIENCE)
                .until(() -> buy(sale, "alice", 10), answer -> answer.json().has("order"));

        assertThat(won.status()).isEqualTo(202);
        assertThat(won.word()).isEqualTo("ACCEPTED");
        assertThat(won.json().at("/order/status").asText()).isEqualTo("AWAITING_PAYMENT");
        assertThat(won.json().get("order"))
                .isEqualTo(read("alice", won.orderId(), 0).json());
        assertThat(buy(sale, "bob", 10).word()).isEqualTo("SOLD_OUT");
        assertThat(read("bob", won.orderId(), 10).status()).isEqualTo(404);
        assertThat(read("alice", sale + "_" + "0".repeat(24), 10).status()).isEqualTo(404);
    }

    @Test
    void whileTheLedgerIsStuckAWaitRunsOutAndALaterOneGetsTheVerdict() {
        String sale = api.sale("", 1);
        AtomicReference<CompletableFuture<Answer>> held = new AtomicReference<>();

        stack.withRowLocked(sale, () -> {
            String order = api.buyWhenOffered(sale, "alice", "k");
            assertThat(buy(sale, "alice", 1).json().has("order")).isFalse();
            assertThat(read("alice", order, 1).word()).isEqualTo("ACCEPTED");
            held.set(CompletableFuture.supplyAsync(
                    () -> await().atMost(Stack.PATIENCE)
                            .until(
                                    () -> read("alice", order, 10),
                                    answer -> !answer.word().equals("ACCEPTED")),
                    task -> new Thread(task).start()));
            await().atMost(Stack.PATIENCE).until(() -> stack.counter("GATEWAY", "seckill_requests_held") == 1);
        });

        assertThat(held.get().join().word()).isEqualTo("AWAITING_PAYMENT");
    }

    private Answer buy(String sale, String buyer, int wait) {
        return api.patiently(() -> api.purchase(sale, buyer, "k", "").header("Prefer", "wait=" + wait));
    }

    private Answer read(String buyer, String order, int wait) {
        return api.patiently(
                () -> api.request("/api/v1/orders/" + order, api.token(buyer)).header("Prefer", "wait=" + wait));
    }
}
