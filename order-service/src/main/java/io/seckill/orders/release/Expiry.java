package io.seckill.orders.release;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.sql.DatabaseWrites;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import io.seckill.orders.payment.OpenCheckout;
import io.seckill.orders.provider.Providers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Expires unpaid orders. Copies skip each other's rows, and those of a payment or a cancel that is under way.
 *
 * <p>In an outage no payment can be reported, and at its end the shop is still sending those again. So after
 * an outage the expiry waits for as long as that took, up to a limit.
 */
@Component
class Expiry {
    private static final int BATCH = 1_000;
    /** It leaves half of P3's 60 s to the expiry itself. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final RetriedTask task = new RetriedTask("Expiring orders");
    private final ReleaseMapper overdue;
    private final Orders orders;
    private final Literal providers;
    private final TransactionTemplate transaction;
    private final DatabaseWrites writes;
    private final Clock clock;
    /** False from a start on too, since no other copy may have been running. */
    private boolean running;

    private @Nullable Instant failingSince;
    private Instant waitsUntil = Instant.MIN;

    Expiry(
            ReleaseMapper overdue,
            Orders orders,
            Providers providers,
            TransactionTemplate transaction,
            DatabaseWrites writes,
            Clock clock) {
        this.writes = writes;
        this.overdue = overdue;
        this.orders = orders;
        this.providers = Literal.list(Stream.concat(providers.names().stream(), Stream.of(OpenCheckout.SHOP))
                .toList());
        this.transaction = transaction;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 500)
    void run() {
        task.drain(() -> step(now()) == BATCH);
    }

    /** While the time is not known, payments are refused as in any outage. */
    private synchronized Instant now() {
        try {
            return clock.instant();
        } catch (RuntimeException unknown) {
            running = false;
            throw unknown;
        }
    }

    /** How many orders have expired. */
    synchronized int step(Instant now) {
        if (!writes.areTaken()) {
            interrupt(now);
            return 0;
        }
        try {
            Optional<Instant> overdueSince = overdue.overdueSince(now);
            if (!running) {
                resume(now, Collections.min(List.of(requireNonNullElse(failingSince, now), overdueSince.orElse(now))));
            }
            return overdueSince.isEmpty() || now.isBefore(waitsUntil) ? 0 : expireBatch(now);
        } catch (RuntimeException e) {
            interrupt(now);
            throw e;
        }
    }

    private void interrupt(Instant now) {
        running = false;
        failingSince = requireNonNullElse(failingSince, now);
    }

    private void resume(Instant now, Instant outageBegan) {
        waitsUntil = now.plus(Collections.min(List.of(Duration.between(outageBegan, now), LONGEST_WAIT)));
        running = true;
        failingSince = null;
    }

    int expireBatch(Instant now) {
        return requireNonNull(transaction.execute(status -> {
            List<Long> locked = overdue.lockOverdue(now, providers, BATCH);
            List<Long> seqs = locked.isEmpty() ? locked : overdue.stillOverdue(now, providers, Literal.list(locked));
            orders.changeAll(seqs, Transition.EXPIRE, null);
            return seqs.size();
        }));
    }
}
