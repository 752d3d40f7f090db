package io.seckill.common.plumbing.background;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class RetriedTaskTest {
    @Test
    void aLastingFailureIsCountedEachTimeAndLoggedOnceAMinute(CapturedOutput log) {
        SimpleMeterRegistry meters = new SimpleMeterRegistry();
        Metrics.addRegistry(meters);
        AtomicLong seconds = new AtomicLong();
        RetriedTask task = new RetriedTask("Testing", "Testing (drop)", () -> TimeUnit.SECONDS.toNanos(seconds.get()));
        try {
            for (; seconds.get() <= 150; seconds.incrementAndGet()) {
                task.attempt(() -> {
                    throw new IllegalStateException("away");
                });
            }
            task.attempt(() -> {});
            task.attempt(() -> {});

            assertThat(meters.counter("seckill.task.failures", "task", "Testing")
                            .count())
                    .isEqualTo(151);
        } finally {
            Metrics.removeRegistry(meters);
        }
        assertThat(log.getAll().lines().filter(line -> line.contains("Testing (drop)")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("failed, and is tried again", "away"),
                        line -> assertThat(line).contains("61 times in a row", "away"),
                        line -> assertThat(line).contains("121 times in a row"),
                        line -> assertThat(line).contains("works again"));
    }
}
