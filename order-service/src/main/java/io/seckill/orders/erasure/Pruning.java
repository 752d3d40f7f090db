package io.seckill.orders.erasure;

import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.startup.RetentionPeriod;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Deletes the events that are past the retention period, with their deliveries. */
@Component
record Pruning(PruningMapper rows, RetentionPeriod retention, Clock clock) {
    private static final int BATCH = 2_000;

    @Bean
    Job pruningEvents() {
        return Job.sweep("Pruning old events", Duration.ofMinutes(10), () -> {
            Optional<Instant> start = retention.start(clock.instant());
            boolean more = start.isPresent();
            while (more) {
                more = pruneSome(start.orElseThrow());
            }
        });
    }

    /** False if there was none. */
    boolean pruneSome(Instant before) {
        Optional<Long> last = rows.lastOld(before, BATCH);
        last.ifPresent(upTo -> {
            rows.deleteDeliveries(upTo);
            rows.deleteEvents(upTo);
        });
        return last.isPresent();
    }
}
