package io.seckill.gateway.shield;

import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.sale.Lease;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;

/** Keeps one sale's lease fresh. At most one request for it is under way at a time. */
final class LeaseRenewal {
    private static final Logger log = LoggerFactory.getLogger(LeaseRenewal.class);

    /** A third of a lease, so that one slow or failed renewal leaves no gap. */
    private static final long RENEWAL_NANOS = TimeUnit.MILLISECONDS.toNanos(330);

    private final Function<String, Mono<Lease>> leaseAfterCursor;
    private final LongSupplier nanos;
    private final AtomicBoolean asking = new AtomicBoolean();
    private final CompletableFuture<Boolean> firstAnswer = new CompletableFuture<>();

    private String cursor = "";
    private Winners winners = new Winners();
    private volatile @Nullable ActiveLease active;
    private volatile long dueNanos;
    private volatile boolean unknown;
    private volatile boolean mayReadClaims = true;

    /** The source answers empty for a sale that does not exist. */
    LeaseRenewal(Function<String, Mono<Lease>> leaseAfterCursor, LongSupplier nanos) {
        this.leaseAfterCursor = leaseAfterCursor;
        this.nanos = nanos;
        this.dueNanos = nanos.getAsLong();
    }

    @Nullable
    Problem refusal(String buyerId, byte[] body) {
        ActiveLease current = active;
        return current == null ? null : current.refusal(buyerId, body, nanos.getAsLong());
    }

    boolean isUp() {
        ActiveLease current = active;
        return current != null && current.rulesOutAny(nanos.getAsLong());
    }

    boolean mayReadClaims() {
        return mayReadClaims;
    }

    CompletableFuture<Boolean> firstAnswer() {
        return firstAnswer;
    }

    /** The sale did not exist when last asked for, and that has been remembered for long enough. */
    boolean isFutile() {
        return unknown && isDue();
    }

    void renewIfDue() {
        if (!isDue() || !asking.compareAndSet(false, true)) {
            return;
        }
        long askedAt = nanos.getAsLong();
        dueNanos = askedAt + RENEWAL_NANOS;
        leaseAfterCursor
                .apply(cursor)
                .doOnSuccess(lease -> unknown = lease == null)
                .doOnNext(lease -> accept(lease, askedAt))
                .doFinally(signal -> {
                    asking.set(false);
                    firstAnswer.complete(true);
                })
                .subscribe(
                        null,
                        failure ->
                                log.debug("No lease, so purchases are forwarded once the last one runs out", failure));
    }

    private boolean isDue() {
        return nanos.getAsLong() - dueNanos >= 0;
    }

    /** The lease counts from the question, since the answer may have taken any time to arrive. */
    private void accept(Lease lease, long askedAt) {
        if (lease.restart()) {
            winners = new Winners();
        }
        winners.addAll(lease.buyers());
        cursor = lease.cursor();
        mayReadClaims = lease.readsClaims();
        long lasts = lease.complete() ? TimeUnit.MILLISECONDS.toNanos(lease.millis()) : 0;
        active = new ActiveLease(
                lease.state(), Set.copyOf(lease.skus()), Set.copyOf(lease.soldOut()), winners, askedAt + lasts);
        dueNanos = askedAt + Math.min(RENEWAL_NANOS, lasts);
    }
}
