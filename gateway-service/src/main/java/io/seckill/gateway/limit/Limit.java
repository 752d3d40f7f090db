package io.seckill.gateway.limit;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.Problem;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One rate limit, with this gateway's own token bucket for each subject. */
final class Limit {
    private static final int MOST_BUCKETS = 500_000;

    final String name;
    final int rate;
    final int burst;
    final Problem refusal;

    private final @Nullable LoadingCache<String, Bucket> buckets;

    Limit(String name, int rate, int burst) {
        this.name = name;
        this.rate = rate;
        this.burst = burst;
        this.refusal = Code.RATE_LIMITED.problem(
                "This " + name + " may send " + rate + " requests a second, with a burst of " + burst + ".");
        this.buckets = rate == 0 ? null : buckets(rate, burst);
    }

    private static LoadingCache<String, Bucket> buckets(int rate, int burst) {
        Bandwidth bandwidth = Bandwidth.builder()
                .capacity(burst)
                .refillGreedy(rate, Duration.ofSeconds(1))
                .build();
        return Caffeine.newBuilder()
                // By then the bucket is full again, and as good as a new one.
                .expireAfterAccess(Duration.ofMillis(1000L * burst / rate + 1))
                .maximumSize(MOST_BUCKETS)
                .executor(Runnable::run)
                .build(subject -> Bucket.builder()
                        .addLimit(bandwidth)
                        .withNanosecondPrecision()
                        .build());
    }

    boolean isOn() {
        return buckets != null;
    }

    boolean allowsLocally(String subject) {
        return buckets == null || buckets.get(subject).tryConsume(1);
    }
}
