package io.seckill.gateway.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One rate limit, with this gateway's own token bucket for each subject that has asked more than once. */
final class Limit {
    private static final int MOST_BUCKETS = 500_000;

    final String name;
    final int rate;
    final int burst;
    final Problem refusal;
    private final @Nullable FirstRequests firstRequests;
    private final Cache<String, Bucket> buckets;

    Limit(String name, int rate, int burst) {
        this.name = name;
        this.rate = rate;
        this.burst = burst;
        this.refusal = Code.RATE_LIMITED.problem(
                "This " + name + " may send " + rate + " requests a second, with a burst of " + burst + ".");
        // By then a bucket is full again, and as good as none.
        Duration refill = Duration.ofMillis(1000L * burst / Math.max(1, rate) + 1);
        this.firstRequests = rate == 0 ? null : new FirstRequests(refill);
        this.buckets = Caffeine.newBuilder()
                .expireAfterAccess(refill)
                .maximumSize(MOST_BUCKETS)
                .executor(Runnable::run)
                .build();
    }

    boolean isOn() {
        return firstRequests != null;
    }

    boolean allowsLocally(String subject) {
        if (firstRequests == null) {
            return true;
        }
        Bucket bucket = buckets.getIfPresent(subject);
        if (bucket == null && firstRequests.isNew(subject)) {
            return true;
        }
        return (bucket == null ? buckets.get(subject, repeating -> afterOneRequest()) : bucket).tryConsume(1);
    }

    private Bucket afterOneRequest() {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(burst)
                        .refillGreedy(rate, Duration.ofSeconds(1))
                        .initialTokens(burst - 1))
                .withNanosecondPrecision()
                .build();
    }
}
