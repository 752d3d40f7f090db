package io.seckill.common.plumbing.reactive;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class RestingTimerTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final AtomicInteger steps = new AtomicInteger();

    @Test
    void itRunsFromAWakingUntilTheStepHasNoWorkAndOutlivesAFailure() {
        RestingTimer timer = new RestingTimer("test", Duration.ofMillis(1), () -> {
            if (steps.incrementAndGet() == 2) {
                throw new IllegalStateException("A step of this test fails");
            }
            return steps.get() % 5 != 0;
        });
        restsAfter(0);
        timer.wake();
        restsAfter(5);
        timer.wake();
        restsAfter(10);
    }

    @Test
    void aWakingDuringTheLastStepIsNotLost() {
        CompletableFuture<Boolean> woken = new CompletableFuture<>();
        RestingTimer timer =
                new RestingTimer("test", Duration.ofMillis(1), () -> steps.incrementAndGet() == 1 && !woken.join());
        timer.wake();
        await().atMost(PATIENCE).until(() -> steps.get() == 1);

        timer.wake();
        woken.complete(true);

        restsAfter(2);
    }

    private void restsAfter(int count) {
        await().atMost(PATIENCE).during(Duration.ofMillis(200)).until(() -> steps.get() == count);
    }
}
