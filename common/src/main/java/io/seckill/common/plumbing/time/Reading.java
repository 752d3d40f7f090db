package io.seckill.common.plumbing.time;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.LongSupplier;

/**
 * One look at a clock. An <i>offset</i> is a clock's time less this process's monotonic time, in microseconds, so it stays
 * the same until that clock is set. The look took a while, which leaves the offset between two bounds.
 */
public record Reading(String clock, long least, long most) {
    /** Clocks that are this close agree. {@code prelude.lua} has the same. */
    private static final long TOLERANCE_MICROS = 2_000_000;

    static Reading of(String clock, LongSupplier epochMicros) {
        long before = monotonicMicros();
        long time = epochMicros.getAsLong();
        return between(clock, time, before, monotonicMicros());
    }

    /** Each of the three times is rounded down. */
    static Reading between(String clock, long epochMicros, long before, long after) {
        return new Reading(clock, epochMicros - after - 1, epochMicros - before + 1);
    }

    /** Of the machine that this process runs on. */
    public static Reading own(String clock) {
        return of(clock, Reading::ownMicros);
    }

    static long ownMicros() {

        return ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
    }

    static long monotonicMicros() {
        return Math.floorDiv(System.nanoTime(), 1_000);
    }

    long nearestTo(long offset) {
        return Math.max(least, Math.min(most, offset));
    }

    boolean agreesWith(long offset) {
        return Math.abs(nearestTo(offset) - offset) <= TOLERANCE_MICROS;
    }

    /** True if the clock was set back between an earlier look and this one. */
    public boolean isBehind(Reading earlier) {
        return most < earlier.least - TOLERANCE_MICROS;
    }
}
