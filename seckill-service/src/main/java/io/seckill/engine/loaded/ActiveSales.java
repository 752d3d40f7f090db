package io.seckill.engine.loaded;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/**
 * The sales in which this copy has lately seen something happen. Background work keeps its pace for those, and takes the
 * quiet ones in turn, so that an open sale costs next to nothing while nobody is in it.
 */
@Component
public class ActiveSales {
    private static final Duration QUIET_AFTER = Duration.ofSeconds(15);
    private static final int QUIET_SALES_PER_SECOND = 20;

    /** Half of the time in which P3 wants a crash mended. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final Cache<String, Boolean> active;
    private volatile boolean compared;

    public ActiveSales() {
        this(Ticker.systemTicker());
    }

    ActiveSales(Ticker clock) {
        this.active = Caffeine.newBuilder()
                .ticker(clock)
                .expireAfterAccess(QUIET_AFTER)
                .executor(Runnable::run)
                .build();
    }

    /** True if the sale was quiet. */
    public boolean mark(String saleId) {
        return active.getIfPresent(saleId) == null && active.asMap().putIfAbsent(saleId, true) == null;
    }

    /** For one task, which runs at this interval. */
    public Turns turns(long intervalMillis) {
        return new Turns(intervalMillis, false);
    }

    /** The same for a task that only has work in a sale where something waits to be handed on. */
    public Turns turnsUnlessCompared(long intervalMillis) {
        return new Turns(intervalMillis, true);
    }

    /** While the quiet sales are compared with MySQL, that marks those where something waits, and one visit will do. */
    public void setCompared(boolean compared) {
        this.compared = compared;
    }

    /** Which sales a task looks at in each of its runs. */
    public final class Turns {
        private final long intervalMillis;
        private final boolean unlessCompared;
        private long run;

        private Turns(long intervalMillis, boolean unlessCompared) {
            this.intervalMillis = intervalMillis;
            this.unlessCompared = unlessCompared;
        }

        /** Of so many sales, the active ones and those whose turn it is. */
        public synchronized Predicate<String> next(int sales) {
            long round = Math.max(
                    1, Math.min(sales * 1_000L / QUIET_SALES_PER_SECOND, LONGEST_WAIT.toMillis()) / intervalMillis);
            long turn = unlessCompared && compared && round > 1 ? -1 : run++ % round;
            return saleId -> Math.floorMod(saleId.hashCode(), round) == turn
                    || active.policy().getIfPresentQuietly(saleId) != null;
        }
    }
}
