package io.seckill.orders.worker;

import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.job.Claim;
import io.seckill.orders.provider.Provider;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * Makes one provider's calls while this copy has the claim. That only keeps the rate: each call is safe to make twice, so
 * a copy that wakes up without it does no harm.
 */
final class ProviderWorker {
    private static final int MOST_AT_ONCE = 32;
    private static final long BETWEEN_LOOKS_MILLIS = 150;
    private static final long BETWEEN_SWEEPS_NANOS = TimeUnit.MILLISECONDS.toNanos(600);

    /** Longer than a call counts towards the rate, so another copy may then begin at once. */
    private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final Executor CALLERS = Executors.newCachedThreadPool();

    private final Set<WorkerMapper.Due> underWay = ConcurrentHashMap.newKeySet();
    private final Provider provider;
    private final ProviderCalls calls;
    private final Claim claim;
    private final RetriedTask sweeping;
    private final RetriedTask finding;
    private final RetriedTask storing;
    private final int atOnce;
    private final Semaphore places;
    private long busyNanos = System.nanoTime();
    private long sweptNanos = System.nanoTime() - BETWEEN_SWEEPS_NANOS;

    ProviderWorker(ProviderCalls calls, Claim claim) {
        this.provider = calls.providers().find(claim.subject()).orElseThrow();
        this.calls = calls;
        this.claim = claim;
        this.sweeping = new RetriedTask("Finding the checkouts to close", provider.name());
        this.finding = new RetriedTask("Finding the calls that are due", provider.name());
        this.storing = new RetriedTask("Storing a provider's answer", provider.name());
        this.atOnce = Math.min(MOST_AT_ONCE, provider.pace().rate());
        this.places = new Semaphore(atOnce);
    }

    /** It stays while the provider fails, since only this copy knows for how long it has. */
    void callUntilIdle() throws InterruptedException {
        provider.pace().forgetFailures();
        // If it breaks off, the calls under way still count towards the rate.
        claim.rest(Duration.ofSeconds(2));
        while (claim.isHeld()) {
            finding.drain(this::startCalls);
            if (!underWay.isEmpty() || provider.pace().isFailing()) {
                busyNanos = System.nanoTime();
            } else if (System.nanoTime() - busyNanos > IDLE_NANOS) {
                claim.rest(Duration.ZERO);
                return;
            }
            Thread.sleep(BETWEEN_LOOKS_MILLIS);
        }
    }

    private void sweepIfDue() {
        if (claim.isHeld() && System.nanoTime() - sweptNanos >= BETWEEN_SWEEPS_NANOS) {
            sweeping.attempt(() -> calls.checkouts().sweep(provider));
            sweptNanos = System.nanoTime();
        }
    }

    /**
     * Buyers who wait for a link come first, and the other kinds get an eighth each meanwhile. Looking for lost notices
     * never takes more. An inquiry makes several calls, so each kind of those has at most a quarter of the places.
     * True if there may be more to do at once.
     */
    private boolean startCalls() {
        if (!claim.isHeld()) {
            return false;
        }
        sweepIfDue();
        Set<WorkerMapper.Due> busy = Set.copyOf(underWay);
        Map<WorkerMapper.Kind, List<WorkerMapper.Due>> due = calls.due(provider, 2 * atOnce).stream()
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

    /** The sweeps go on while it waits for a place, which a provider that hangs can keep for long. */
    private void begin(WorkerMapper.Due due) {
        try {
            while (!places.tryAcquire(BETWEEN_LOOKS_MILLIS, TimeUnit.MILLISECONDS)) {
                sweepIfDue();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        if (!claim.isHeld() || !underWay.add(due)) {
            places.release();
            return;
        }
        busyNanos = System.nanoTime();
        CALLERS.execute(() -> {
            boolean stored = storing.attempt(() -> calls.make(provider, due));
            places.release();
            CompletableFuture.delayedExecutor(stored ? 0 : 1, TimeUnit.SECONDS, Runnable::run)
                    .execute(() -> underWay.remove(due));
        });
    }
}
