package io.seckill.common.plumbing.redis;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/** Redis's clock, in microseconds since 1970. The script's unused key leads to any of a cluster's primaries. It blocks. */
public record RedisTime(ReactiveStringRedisTemplate redis) implements LongSupplier {
    private static final RedisScript<Long> TIME =
            RedisScript.of("local time = redis.call('TIME') return time[1] * 1000000 + time[2]", Long.class);

    @Override
    public long getAsLong() {
        return requireNonNull(
                redis.execute(TIME, List.of("seckill:" + UUID.randomUUID())).blockLast(Duration.ofSeconds(2)));
    }
}
