package io.seckill.common.plumbing.redis;

import io.lettuce.core.RedisCommandTimeoutException;
import io.lettuce.core.RedisReadOnlyException;
import io.netty.channel.group.ChannelGroup;
import io.seckill.common.plumbing.background.OutageLog;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.scheduling.annotation.Scheduled;

/**
 * Leaves a primary that has gone silent or been demoted. The clients keep a connection for as long as it is open, and
 * only a new one looks up the name, or asks the sentinels, again. A cluster's client follows the topology by itself.
 * {@code TCP_USER_TIMEOUT} would miss a frozen server or a proxy, whose kernel goes on acknowledging.
 */
final class RedisFailover {
    /** Deleting it is a write, which a replica refuses, and changes nothing. */
    private static final String NO_KEY = "seckill:no-such-key";

    private static final int MOST_TIMEOUTS = 3;

    private final OutageLog outage = new OutageLog(LoggerFactory.getLogger(RedisFailover.class));
    private final AtomicInteger timeouts = new AtomicInteger();
    private final ReactiveStringRedisTemplate redis;
    private final RedisSettings settings;
    private final ChannelGroup channels;

    RedisFailover(ReactiveStringRedisTemplate redis, RedisSettings settings, ChannelGroup channels) {
        this.redis = redis;
        this.settings = settings;
        this.channels = channels;
    }

    @Scheduled(fixedDelay = 1_000)
    void probe() {
        if (settings.mode() != RedisSettings.Mode.CLUSTER) {
            redis.unlink(NO_KEY).subscribe(none -> timeouts.set(0), this::failed);
        }
    }

    private void failed(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (cause instanceof RedisReadOnlyException
                || (cause instanceof RedisCommandTimeoutException && timeouts.incrementAndGet() >= MOST_TIMEOUTS)) {
            timeouts.set(0);
            outage.warn("Redis is silent or no longer the primary, so all connections to it are made anew", cause);
            var unused = channels.close();
        }
    }
}
