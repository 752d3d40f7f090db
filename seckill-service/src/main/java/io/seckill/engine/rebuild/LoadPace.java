package io.seckill.engine.rebuild;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/**
 * Makes the loading of reservations give way to the sales that are selling, since all share Redis, MySQL and the
 * services. It then takes small pages, and rests after each. With no buyers elsewhere it runs at full speed.
 */
final class LoadPace {
    private static final int PAGE = 2_500;
    private static final int SMALL_PAGE = 250;
    private static final Duration REST = Duration.ofMillis(20);
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final LongSupplier served;
    private long servedBefore;
    private long quietFromNanos = System.nanoTime();

    /** The count is of purchases and joins that succeed, which those of the sale that is being loaded do not. */
    LoadPace(LongSupplier served) {
        this.served = served;
        this.servedBefore = served.getAsLong();
    }

    /** Returns the size of the next page, once it may be read. */
    synchronized int awaitNextPage() {
        long servedNow = served.getAsLong();
        if (servedNow > servedBefore) {
            quietFromNanos = System.nanoTime() + QUIET_NANOS;
        }
        servedBefore = servedNow;
        if (System.nanoTime() - quietFromNanos >= 0) {
            return PAGE;
        }
        LockSupport.parkNanos(REST.toNanos());
        return SMALL_PAGE;
    }
}
