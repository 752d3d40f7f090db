package io.seckill.common.warmup;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.background.RetriedTask;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;

/**
 * A sale is over before a cold JVM has compiled its code. So a service runs its hot path after starting, and again
 * shortly before each scheduled sale, until its compiler has little left to do. It gives way to real purchases.
 */
@ConditionalOnProperty(name = "seckill.warm-up.enabled", matchIfMissing = true)
public final class WarmUp {
    private static final Logger log = LoggerFactory.getLogger(WarmUp.class);
    /** Services that start together on one machine should all be ready first. */
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(5);

    private static final Duration BEFORE_A_SALE = Duration.ofSeconds(45);
    private static final Duration LAST_QUIET = Duration.ofSeconds(3);
    private static final Duration STRETCH = Duration.ofSeconds(10);
    private static final long SETTLED_COMPILE_MILLIS = 150;
    private static final long BUSY_PURCHASES_A_SECOND = 20;
    private static final Duration GIVE_WAY = Duration.ofSeconds(5);

    private final RetriedTask task = new RetriedTask("Warming up");
    private final Thread thread = new Thread(this::run, "warm-up");
    private final WarmUpLoad load;
    private final Duration longest;
    private final Counter rounds;
    private final Clock clock;
    private Duration countedAt = Duration.ZERO;
    private long counted;
    private volatile boolean warm;

    WarmUp(WarmUpLoad load, MeterRegistry meters, Clock clock, @Value("${seckill.warm-up.seconds:180}") int seconds) {
        this.load = load;
        this.clock = clock;
        this.longest = Duration.ofSeconds(seconds);
        this.rounds = meters.counter("seckill.warm.up.rounds");
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /** Whether the warm-up after the start is over. */
    boolean isWarm() {
        return warm;
    }

    private void run() {
        pause(FIRST_PAUSE);
        warm(longest);
        warm = true;
        AtomicReference<Instant> warmedFor = new AtomicReference<>(Instant.EPOCH);
        RetriedTask watching = new RetriedTask("Asking for the next sale's start");
        while (!thread.isInterrupted()) {
            watching.attempt(() -> {
                Instant start = load.nextStart().startsAt();
                if (start != null
                        && clock.instant().plus(BEFORE_A_SALE).isAfter(start)
                        && !start.equals(warmedFor.getAndSet(start))) {
                    warm(Duration.between(clock.instant(), start).minus(LAST_QUIET));
                }
            });
            pause(STRETCH);
        }
    }

    private void warm(Duration most) {
        Duration began = uptime();
        Duration deadline = began.plus(most);
        boolean settled = false;
        while (!settled && isBefore(deadline)) {
            long compiled = compileMillis();
            boolean undisturbed = true;
            for (Duration end = uptime().plus(STRETCH); isBefore(end) && isBefore(deadline); ) {
                undisturbed &= step();
            }
            settled = undisturbed && compileMillis() - compiled < SETTLED_COMPILE_MILLIS;
        }
        log.info("Warmed up for {} s", uptime().minus(began).toSeconds());
    }

    /** False if it gave way or failed. */
    private boolean step() {
        double before = rounds.count();
        Duration began = uptime();
        if (!isBusy()) {
            task.attempt(() -> {
                load.round();
                rounds.increment();
            });
        }
        boolean done = rounds.count() > before;
        pause(done ? Duration.ofMillis((long) (uptime().minus(began).toMillis() * load.restPerWork())) : GIVE_WAY);
        return done;
    }

    private boolean isBusy() {
        long work = load.realWork();
        boolean busy = work - counted >= BUSY_PURCHASES_A_SECOND;
        if (!isBefore(countedAt.plusSeconds(1))) {
            countedAt = uptime();
            counted = work;
        }
        return busy;
    }

    private boolean isBefore(Duration time) {
        return uptime().compareTo(time) < 0 && !thread.isInterrupted();
    }

    private static Duration uptime() {
        return Duration.ofMillis(ManagementFactory.getRuntimeMXBean().getUptime());
    }

    private static long compileMillis() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler != null && compiler.isCompilationTimeMonitoringSupported()
                ? compiler.getTotalCompilationTime()
                : 0;
    }

    private void pause(Duration time) {
        try {
            Thread.sleep(Math.max(0, time.toMillis()));
        } catch (InterruptedException e) {
            thread.interrupt();
        }
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        thread.interrupt();
    }
}
