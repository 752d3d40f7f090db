package io.seckill.orders.webhook;

import io.seckill.common.plumbing.job.Claim;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.job.Jobs;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.feed.Feed;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Delivers the feed to each webhook on threads of its own, so that a dead receiver holds up no other. */
@Component
record Dispatcher(
        WebhookMapper webhooks,
        Feed feed,
        WebhookSender sender,
        Jobs jobs,
        TransactionTemplate transaction,
        Clock clock) {
    static final int AT_ONCE = 32;

    private static final Logger log = LoggerFactory.getLogger(Dispatcher.class);
    private static final String DELIVERING = "Delivering webhooks";
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);
    private static final int QUEUED_PER_STEP = 5_000;

    /** Keeps a large backlog for a dead receiver from keeping MySQL busy. */
    private static final Duration AFTER_FAILURES = Duration.ofSeconds(1);

    @Bean
    Job queueingEvents() {
        return Job.of("Queueing events for webhooks", WebhookMapper.BEHIND_THE_FEED, this::queue)
                .every(BETWEEN_LOOKS);
    }

    @Bean
    Job deliveringEvents() {
        return Job.of(DELIVERING, WebhookMapper.WITH_DUE_EVENTS, this::deliver)
                .every(BETWEEN_LOOKS)
                .atOnce(Webhooks.MOST);
    }

    private void queue(Claim claim) {
        webhooks.find(claim.subject()).ifPresent(receiver -> {
            long from = receiver.queuedTo();
            long head = feed.head();
            long to =
                    Math.min(head, webhooks.positionAfter(from, QUEUED_PER_STEP).orElse(head));
            transaction.executeWithoutResult(status -> {
                if (to > from
                        && webhooks.advance(receiver.id(), from, to)
                        && webhooks.queue(receiver.id(), from, to, Literal.list(receiver.wanted()), clock.instant())) {
                    jobs.start(DELIVERING, receiver.id());
                }
            });
        });
    }

    private void deliver(Claim claim) {
        while (claim.isHeld()) {
            Receiver receiver =
                    webhooks.takingEvents(claim.subject(), clock.instant()).orElse(null);
            List<Delivery> due = webhooks.due(claim.subject(), clock.instant(), AT_ONCE);
            if (receiver == null || due.isEmpty()) {
                return;
            }
            if (!deliver(receiver, due)) {
                claim.rest(AFTER_FAILURES);
                return;
            }
        }
    }

    /** False if none has arrived. */
    private boolean deliver(Receiver receiver, List<Delivery> due) {
        Map<Long, Failure> failures = sender.deliverAll(
                receiver.url(),
                webhooks.secrets(receiver.id(), clock.instant()),
                feed.at(due.stream().map(Delivery::position).toList()));
        failures.values().stream().distinct().forEach(failure -> holdBack(receiver, failure));
        // An event that is gone with its order needs no delivery.
        List<Long> delivered = new ArrayList<>();
        transaction.executeWithoutResult(status -> {
            for (Delivery delivery : due) {
                Failure failure = failures.get(delivery.position());
                if (failure == null) {
                    delivered.add(delivery.position());
                } else {
                    webhooks.failed(receiver.id(), delivery.failed(clock.instant(), failure));
                }
            }
            if (!delivered.isEmpty()) {
                webhooks.delivered(receiver.id(), Literal.list(delivered));
            }
        });
        return !delivered.isEmpty();
    }

    private void holdBack(Receiver receiver, Failure failure) {
        if (failure.gone() && webhooks.disable(receiver.id())) {
            log.warn(
                    "webhook.disabled {}: its receiver answered 410. Its events wait until it is retried",
                    receiver.id());
        } else if (!failure.pause().isZero()) {
            webhooks.pause(receiver.id(), clock.instant().plus(failure.pause()));
        }
    }
}
