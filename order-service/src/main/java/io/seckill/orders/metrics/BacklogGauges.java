package io.seckill.orders.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.metrics.PolledGauges;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Background work that is behind. Every copy reports the same. */
@Component
class BacklogGauges {
    private static final long INTERVAL_MILLIS = 5_000;
    private static final int MOST_COUNTED = 50_000;
    private static final Duration REFUND_OVERDUE = Duration.ofHours(1);

    private final BacklogMapper backlog;
    private final Clock clock;
    private final PolledGauges gauges;
    private final DoubleConsumer unexpired;
    private final DoubleConsumer unreleased;
    private final DoubleConsumer pending;
    private final DoubleConsumer givenUp;
    private final DoubleConsumer disabled;
    private final DoubleConsumer checkoutsWaiting;
    private final DoubleConsumer refundsPending;
    private final DoubleConsumer refundsOverdue;
    private final DoubleConsumer refundsFailed;
    private final DoubleConsumer openDisputes;
    private final DoubleConsumer unreconciled;
    private long lastReleaseSeen;

    BacklogGauges(BacklogMapper backlog, Clock clock, MeterRegistry meters) {
        this.backlog = backlog;
        this.clock = clock;
        this.gauges = new PolledGauges(meters, "mysql");
        this.unexpired = gauges.gauge("seckill.overdue.holds", "stage", "unexpired");
        this.unreleased = gauges.gauge("seckill.overdue.holds", "stage", "unreleased");
        this.pending = gauges.gauge("seckill.webhook.backlog", "state", "pending");
        this.givenUp = gauges.gauge("seckill.webhook.backlog", "state", "given_up");
        this.disabled = gauges.gauge("seckill.webhooks.disabled");
        this.checkoutsWaiting = gauges.gauge("seckill.checkouts.waiting");
        this.refundsPending = gauges.gauge("seckill.refunds", "state", "pending");
        this.refundsOverdue = gauges.gauge("seckill.refunds", "state", "overdue");
        this.refundsFailed = gauges.gauge("seckill.refunds", "state", "failed");
        this.openDisputes = gauges.gauge("seckill.disputes.open");
        this.unreconciled = gauges.gauge("seckill.reconciliations.waiting");
    }

    /** A reservation is overdue if it should have been let go by the reading before this one. */
    @Scheduled(fixedDelay = INTERVAL_MILLIS)
    synchronized void read() {
        gauges.take(() -> {
            unexpired.accept((double) backlog.unexpired(clock.instant().minusMillis(INTERVAL_MILLIS), MOST_COUNTED));
            unreleased.accept((double) backlog.unreleased(lastReleaseSeen, MOST_COUNTED));
            lastReleaseSeen = backlog.lastRelease();
            checkoutsWaiting.accept((double) backlog.checkoutsWaiting(MOST_COUNTED));
            BacklogMapper.Refunds refunds = backlog.refunds(clock.instant().minus(REFUND_OVERDUE));
            refundsPending.accept((double) refunds.pending());
            refundsOverdue.accept((double) refunds.overdue());
            refundsFailed.accept((double) refunds.failed());
            openDisputes.accept((double) backlog.openDisputes());
            unreconciled.accept((double) backlog.unreconciled(MOST_COUNTED));
            List<BacklogMapper.Webhook> webhooks = backlog.webhooks();
            disabled.accept((double)
                    webhooks.stream().filter(BacklogMapper.Webhook::disabled).count());
            pending.accept((double) webhooks.stream()
                    .mapToLong(webhook -> backlog.eventsAfter(webhook.queuedTo(), MOST_COUNTED)
                            + backlog.pending(webhook.id(), MOST_COUNTED))
                    .sum());
            givenUp.accept((double) webhooks.stream()
                    .mapToLong(webhook -> backlog.givenUp(webhook.id(), MOST_COUNTED))
                    .sum());
        });
    }
}
