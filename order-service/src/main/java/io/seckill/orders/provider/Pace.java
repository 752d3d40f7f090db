package io.seckill.orders.provider;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import io.seckill.common.plumbing.background.OutageLog;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/**
 * Keeps the calls to a provider within its rate. A call holds one of that many permits until a second after its answer.
 * So no second at the provider has more, however the network bunches them; a token bucket could not promise that.
 */
public final class Pace {
    private static final Logger log = LoggerFactory.getLogger(Pace.class);
    private static final Executor AFTER_AN_ANSWER =
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

    /** A provider that fails, or says that it is asked too often, gets fewer calls. */
    private static final Executor AFTER_A_FAILURE =
            CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS, Runnable::run);

    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

    private final String provider;
    private final int rate;
    private final Clock clock;
    private final Semaphore permits;
    private final Counter answered;
    private final Counter failed;
    private final OutageLog outage = new OutageLog(log);
    private final AtomicReference<@Nullable Instant> failingSince = new AtomicReference<>();

    Pace(String provider, int rate, Clock clock) {
        this.clock = clock;
        this.provider = provider;
        this.rate = rate;
        this.permits = new Semaphore(rate, true);
        this.answered = Metrics.counter("seckill.provider.calls", "provider", provider, "outcome", "answered");
        this.failed = Metrics.counter("seckill.provider.calls", "provider", provider, "outcome", "failed");
    }

    /** The longer something has taken, the less often it is asked about. */
    public static Instant nextTry(Instant since, Instant now) {
        Duration pause = Duration.between(since, now).abs().dividedBy(4).plusSeconds(1);
        return now.plus(Collections.min(List.of(pause, LONGEST_PAUSE)));
    }

    Clock clock() {
        return clock;
    }

    String provider() {
        return provider;
    }

    /** The most calls in a second. */
    public int rate() {
        return rate;
    }

    /** True if the last call has failed. */
    public boolean isFailing() {
        return failingSince.get() != null;
    }

    /** True if every call since then has failed. */
    public boolean hasFailedSince(Instant time) {
        Instant since = failingSince.get();
        return since != null && !since.isAfter(time);
    }

    /** Another copy may have had answers meanwhile. */
    public void forgetFailures() {
        failingSince.set(null);
    }

    /** For one request to the provider. Whatever it throws counts as no clear answer. */
    <T> T call(Callable<T> request) {
        permits.acquireUninterruptibly();
        Executor release = AFTER_A_FAILURE;
        try {
            T answer = request.call();
            release = AFTER_AN_ANSWER;
            answered.increment();
            failingSince.set(null);
            return answer;
        } catch (Exception e) {
            ProviderException failure = e instanceof ProviderException own
                    ? own
                    : new ProviderException(
                            NestedExceptionUtils.getMostSpecificCause(e).toString());
            failed.increment();
            failingSince.compareAndSet(null, clock.instant());
            outage.warn("A call to " + provider + " failed, and is made again", failure);
            throw failure;
        } finally {
            release.execute(permits::release);
        }
    }
}
