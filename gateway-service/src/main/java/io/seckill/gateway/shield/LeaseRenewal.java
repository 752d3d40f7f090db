package io.seckill.gateway.shield;

import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.sale.Lease;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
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

    /** So many requests within that time are a crowd. */
    static final int CROWD = 64;

    private static final long CROWD_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final AtomicLong requests = new AtomicLong();
    private final Function<String, Mono<Lease>> leaseAfterCursor;
    private final LongSupplier nanos;
    private final AtomicBoolean asking = new AtomicBoolean();
    private final CompletableFuture<Boolean> firstAnswer = new CompletableFuture<>();

    private String cursor = "";
    private Fingerprints spared = new Fingerprints();
    private volatile @Nullable ActiveLease active;
    private volatile long dueNanos;
    private volatile long countedSinceNanos;
    private volatile boolean unknown;
    private volatile boolean mayReadClaims = true;

    /** The source answers empty for a sale that does not exist. */
    LeaseRenewal(Function<String, Mono<Lease>> leaseAfterCursor, LongSupplier nanos) {
        this.leaseAfterCursor = leaseAfterCursor;
        this.nanos = nanos;
        this.dueNanos = nanos.getAsLong();
        this.countedSinceNanos = dueNanos;
    }

    @Nullable
    Problem refusal(String buyerId, byte[] body) {
        ActiveLease current = active;
        return current == null ? null : current.refusal(buyerId, body, nanos.getAsLong());
    }

    Lease.@Nullable Newcomer newcomer(String buyerId) {
        ActiveLease current = active;
        return current == null ? null : current.newcomer(buyerId, nanos.getAsLong());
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

    /** For each request, where only a crowd is worth a lease. */
    void renewIfCrowded() {
        if (requests.incrementAndGet() % CROWD == 0) {
            long now = nanos.getAsLong();
            boolean crowded = now - countedSinceNanos < CROWD_NANOS;
            countedSinceNanos = now;
            if (crowded) {
                renewIfDue();
            }
        }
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
                                log.debug("No lease, so requests are forwarded once the last one runs out", failure));
    }

    private boolean isDue() {
        return nanos.getAsLong() - dueNanos >= 0;
    }

    /** The lease counts from the question, since the answer may have taken any time to arrive. */
    private void accept(Lease lease, long askedAt) {
        if (lease.restart()) {
            spared = new Fingerprints();
        }
        spared.addAll(lease.buyers());
        cursor = lease.cursor();
        mayReadClaims = lease.readsClaims();
        long lasts = lease.complete() ? TimeUnit.MILLISECONDS.toNanos(lease.millis()) : 0;
        active = new ActiveLease(lease, spared, askedAt + lasts);
        dueNanos = askedAt + Math.min(RENEWAL_NANOS, lasts);
    }
}
