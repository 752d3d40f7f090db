package io.seckill.orders.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.metrics.PolledGauges;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Background work that is behind. Every copy reports the same. */
@Component
class BacklogGauges {
    private static final long INTERVAL_MILLIS = 5_000;
    private static final Duration REFUND_OVERDUE = Duration.ofHours(1);

    private final List<Runnable> readings = new ArrayList<>();
    private final PolledGauges gauges;
    private long lastReleaseSeen;

    BacklogGauges(BacklogMapper backlog, Clock clock, MeterRegistry meters) {
        this.gauges = new PolledGauges(meters, "mysql");
        add(
                () -> backlog.unexpired(clock.instant().minusMillis(INTERVAL_MILLIS)),
                "seckill.overdue.holds",
                "stage",
                "unexpired");
        add(() -> backlog.unreleased(lastReleaseSeen), "seckill.overdue.holds", "stage", "unreleased");
        readings.add(() -> lastReleaseSeen = backlog.lastRelease());
        add(backlog::pending, "seckill.webhook.backlog", "state", "pending");
        add(backlog::givenUp, "seckill.webhook.backlog", "state", "given_up");
        add(backlog::disabled, "seckill.webhooks.disabled");
        add(backlog::checkoutsWaiting, "seckill.checkouts.waiting");
        add(() -> backlog.refunds("PENDING"), "seckill.refunds", "state", "pending");
        add(() -> backlog.overdueRefunds(clock.instant().minus(REFUND_OVERDUE)), "seckill.refunds", "state", "overdue");
        add(() -> backlog.refunds("FAILED"), "seckill.refunds", "state", "failed");
        add(backlog::openDisputes, "seckill.disputes.open");
        add(backlog::unreconciled, "seckill.reconciliations.waiting");
    }

    private void add(LongSupplier count, String name, String... tags) {
        DoubleConsumer gauge = gauges.gauge(name, tags);
        readings.add(() -> gauge.accept((double) count.getAsLong()));
    }

    /** A reservation is overdue if it should have been let go by the reading before this one. */
    @Scheduled(fixedDelay = INTERVAL_MILLIS)
    synchronized void read() {
        gauges.take(() -> readings.forEach(Runnable::run));
    }
}
