package io.seckill.orders.metrics;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.metrics.PolledGauges;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Background work that is behind. Every copy reports the same. */
@Component
class BacklogGauges {
    private static final long INTERVAL_MILLIS = 5_000;
    private static final Duration REFUND_OVERDUE = Duration.ofHours(1);

    private final BacklogMapper backlog;
    private final Clock clock;
    private final PolledGauges gauges;
    private final Map<String, DoubleConsumer> byCount;
    private long lastReleaseSeen;

    BacklogGauges(BacklogMapper backlog, Clock clock, MeterRegistry meters) {
        this.backlog = backlog;
        this.clock = clock;
        this.gauges = new PolledGauges(meters, "mysql");
        this.byCount = Map.ofEntries(
                entry("unexpired", gauges.gauge("seckill.overdue.holds", "stage", "unexpired")),
                entry("unreleased", gauges.gauge("seckill.overdue.holds", "stage", "unreleased")),
                entry("pending_events", gauges.gauge("seckill.webhook.backlog", "state", "pending")),
                entry("given_up", gauges.gauge("seckill.webhook.backlog", "state", "given_up")),
                entry("disabled", gauges.gauge("seckill.webhooks.disabled")),
                entry("checkouts", gauges.gauge("seckill.checkouts.waiting")),
                entry("pending_refunds", gauges.gauge("seckill.refunds", "state", "pending")),
                entry("overdue_refunds", gauges.gauge("seckill.refunds", "state", "overdue")),
                entry("failed_refunds", gauges.gauge("seckill.refunds", "state", "failed")),
                entry("disputes", gauges.gauge("seckill.disputes.open")),
                entry("unreconciled", gauges.gauge("seckill.reconciliations.waiting")));
    }

    /** A reservation is overdue if it should have been let go by the reading before this one. */
    @Scheduled(fixedDelay = INTERVAL_MILLIS)
    synchronized void read() {
        gauges.take(() -> {
            Instant now = clock.instant();
            Map<String, Number> counts = new HashMap<>(
                    backlog.counts(now.minusMillis(INTERVAL_MILLIS), lastReleaseSeen, now.minus(REFUND_OVERDUE)));
            lastReleaseSeen = requireNonNull(counts.get("last_release")).longValue();
            List<BacklogMapper.Webhook> webhooks = backlog.webhooks();
            counts.put(
                    "pending_events",
                    webhooks.stream().mapToLong(backlog::pending).sum());
            counts.put("given_up", webhooks.stream().mapToLong(backlog::givenUp).sum());
            byCount.forEach((count, gauge) ->
                    gauge.accept(requireNonNull(counts.get(count)).doubleValue()));
        });
    }
}
