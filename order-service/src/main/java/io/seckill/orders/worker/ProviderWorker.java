package io.seckill.orders.worker;

import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.orders.checkout.CheckoutCalls;
import io.seckill.orders.payment.RefundCalls;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.reconciliation.InquiryCalls;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * Makes one provider's calls while this copy has its lease. The lease only keeps the rate: each call is safe to make
 * twice, so a copy that wakes up without it does no harm.
 */
final class ProviderWorker implements AutoCloseable {
    private static final int LEASE_SECONDS = 5;

    /** The rest of the lease is for the calls under way, which count towards the rate too. */
    private static final long STARTS_CALLS_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final int MOST_AT_ONCE = 32;

    private final String holder = UUID.randomUUID().toString();
    private final Set<WorkerMapper.Due> underWay = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService timers = Executors.newScheduledThreadPool(2);
    private final ExecutorService callers = Executors.newCachedThreadPool();
    private final Provider provider;
    private final WorkerMapper rows;
    private final CheckoutCalls checkouts;
    private final RefundCalls refunds;
    private final InquiryCalls inquiries;
    private final Clock clock;
    private final RetriedTask leasing;
    private final RetriedTask finding;
    private final RetriedTask storing;
    private final int atOnce;
    private final Semaphore places;
    private volatile long leasedNanos = System.nanoTime() - STARTS_CALLS_NANOS;

    ProviderWorker(
            Provider provider,
            WorkerMapper rows,
            CheckoutCalls checkouts,
            RefundCalls refunds,
            InquiryCalls inquiries,
            Clock clock) {
        this.inquiries = inquiries;
        this.provider = provider;
        this.rows = rows;
        this.checkouts = checkouts;
        this.refunds = refunds;
        this.clock = clock;
        this.leasing = new RetriedTask("Finding the checkouts to close", provider.name());
        this.finding = new RetriedTask("Finding the calls that are due", provider.name());
        this.storing = new RetriedTask("Storing a provider's answer", provider.name());
        this.atOnce = Math.min(MOST_AT_ONCE, provider.pace().rate());
        this.places = new Semaphore(atOnce);
    }

    void start() {
        var unusedSweeps = timers.scheduleWithFixedDelay(
                () -> leasing.attempt(this::leaseAndSweep), 0, 700, TimeUnit.MILLISECONDS);
        var unusedCalls =
                timers.scheduleWithFixedDelay(() -> finding.drain(this::startCalls), 0, 150, TimeUnit.MILLISECONDS);
    }

    private void leaseAndSweep() {
        long asked = System.nanoTime();
        if (rows.lease(provider.name(), holder, LEASE_SECONDS)) {
            if (!hasLease()) {
                provider.pace().forgetFailures();
            }
            leasedNanos = asked;
            checkouts.sweep(provider);
        }
    }

    private boolean hasLease() {
        return System.nanoTime() - leasedNanos < STARTS_CALLS_NANOS;
    }

    /**
     * Buyers who wait for a link come first, and the other kinds get an eighth each meanwhile. Looking for lost notices
     * never takes more. An inquiry makes several calls, so each kind of those has at most a quarter of the places.
     * True if there may be more to do at once.
     */
    private boolean startCalls() {
        if (!hasLease()) {
            return false;
        }
        Set<WorkerMapper.Due> busy = Set.copyOf(underWay);
        Map<WorkerMapper.Kind, List<WorkerMapper.Due>> due =
                rows.due(provider.name(), clock.instant(), 2 * atOnce).stream()
                        .filter(call -> !busy.contains(call))
                        .collect(Collectors.groupingBy(WorkerMapper.Due::kind, TreeMap::new, Collectors.toList()));
        boolean more = false;
        for (Map.Entry<WorkerMapper.Kind, List<WorkerMapper.Due>> kind : due.entrySet()) {
            boolean urgent = !more && kind.getKey().compareTo(WorkerMapper.Kind.FOLLOW) < 0;
            long running =
                    busy.stream().filter(call -> call.kind() == kind.getKey()).count();
            long most = switch (kind.getKey()) {
                case FOLLOW, RECONCILE -> Math.max(0, Math.max(1, atOnce / (more ? 16 : 4)) - running);
                default -> urgent ? atOnce : Math.max(1, atOnce / 8);
            };
            kind.getValue().stream().limit(most).forEach(this::begin);
            more |= urgent && kind.getValue().size() >= atOnce;
        }
        return more;
    }

    private void begin(WorkerMapper.Due due) {
        places.acquireUninterruptibly();
        if (!hasLease() || !underWay.add(due)) {
            places.release();
            return;
        }
        callers.execute(() -> {
            boolean stored = storing.attempt(() -> {
                switch (due.kind()) {
                    case OPEN, CLOSE, LOOK -> checkouts.call(provider, due.seq());
                    case REFUND -> refunds.call(provider, due.seq());
                    case FOLLOW, RECONCILE -> inquiries.call(provider, due.seq());
                }
            });
            places.release();
            CompletableFuture.delayedExecutor(stored ? 0 : 1, TimeUnit.SECONDS, Runnable::run)
                    .execute(() -> underWay.remove(due));
        });
    }

    @Override
    public void close() {
        timers.shutdownNow();
        callers.shutdownNow();
    }
}
