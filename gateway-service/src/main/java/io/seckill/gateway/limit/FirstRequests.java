package io.seckill.gateway.limit;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Tells a subject's first request in a while from a repeat, without allocating. Most of a crowd asks only once, and a
 * token bucket for each would fill the heap faster than the collector can empty it.
 */
final class FirstRequests {
    private static final int SLOTS = 1 << 20;

    /** Each has the upper half of a subject's hash, and the lower half of the time in milliseconds. */
    private final AtomicLongArray slots = new AtomicLongArray(SLOTS);
    /** Its key is random, so nobody can choose subjects that push each other out. */
    private final HashFunction hashing;

    private final long whileMillis;

    FirstRequests(Duration forgetAfter) {
        SecureRandom random = new SecureRandom();
        this.hashing = Hashing.sipHash24(random.nextLong(), random.nextLong());
        this.whileMillis = forgetAfter.toMillis();
    }

    boolean isNew(String subject) {
        long hash = hashing.hashUnencodedChars(subject).asLong();
        int now = (int) TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
        long before = slots.getAndSet(
                (int) hash & (SLOTS - 1), (hash >>> Integer.SIZE << Integer.SIZE) | Integer.toUnsignedLong(now));
        return (before ^ hash) >>> Integer.SIZE != 0 || Integer.toUnsignedLong(now - (int) before) > whileMillis;
    }
}
