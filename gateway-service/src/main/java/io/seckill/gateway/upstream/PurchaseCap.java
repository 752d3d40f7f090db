package io.seckill.gateway.upstream;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.util.concurrent.Future;
import io.seckill.common.plumbing.reactive.RestingTimer;
import io.seckill.gateway.limit.LimitSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;
import reactor.netty.http.HttpResources;
import reactor.netty.resources.LoopResources;

/**
 * How many purchases may be under way. A gateway that is short of CPU never fills the configured cap: requests queue unread
 * in their connections, and even a refusal takes long. So the cap shrinks while the event loops are behind.
 */
@Component
class PurchaseCap {
    private static final Duration BEHIND = Duration.ofMillis(20);

    /** Fewer would make the batches small, and so each purchase dear. More would make the refusals slow. */
    private static final int LEAST = 320;

    private final RestingTimer timer = new RestingTimer("purchase-cap", Duration.ofMillis(200), this::watch);
    private final int most;
    private final int least;
    private volatile int now;

    PurchaseCap(LimitSettings settings, MeterRegistry meters) {
        this.most = settings.inFlight();
        this.least = Math.min(most, LEAST);
        this.now = most;
        Gauge.builder("seckill.purchases.cap", this::now).register(meters);
    }

    int now() {
        return now;
    }

    /** For each purchase. Without any, the loops are left alone once the cap is whole again. */
    void keepWatch() {
        timer.wake();
    }

    /** True while the cap is lowered. */
    boolean watch() {
        long began = System.nanoTime();
        List<Future<?>> turns = new ArrayList<>();
        HttpResources.get().onServer(LoopResources.DEFAULT_NATIVE).forEach(loop -> turns.add(loop.submit(() -> {})));
        turns.forEach(turn -> turn.awaitUninterruptibly(1, TimeUnit.SECONDS));
        adjust(Duration.ofNanos(System.nanoTime() - began));
        return now < most;
    }

    /** A single pause, as for a garbage collection, takes only a part away. */
    synchronized void adjust(Duration waitForTheLoops) {
        now = waitForTheLoops.compareTo(BEHIND) > 0
                ? Math.max(least, now - now / 3 - 1)
                : Math.min(most, now + now / 8 + 1);
    }
}
