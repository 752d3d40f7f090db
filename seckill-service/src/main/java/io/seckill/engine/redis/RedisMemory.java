package io.seckill.engine.redis;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.startup.SettingException;
import java.util.Properties;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.DependsOn;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Makes the service unready while Redis is out of memory, which, unlike an outage, does not pass by itself. It is read in
 * the background, so that a probe never waits for Redis.
 */
@Component
@DependsOn("waitForRedis")
class RedisMemory implements HealthIndicator, InitializingBean {
    private static final Logger log = LoggerFactory.getLogger(RedisMemory.class);
    private static final String LIMIT = "maxmemory";

    /** A full Redis hovers round its limit, so it counts as full until it is clearly below. */
    private static final double ROOM_AGAIN = 0.98;

    private final RedisConnectionFactory connections;

    /** NaN while Redis does not say. */
    private volatile double usedShare = Double.NaN;

    private volatile boolean full;

    RedisMemory(RedisConnectionFactory connections, MeterRegistry meters) {
        this.connections = connections;
        meters.gauge("seckill.redis.memory.ratio", this, memory -> memory.usedShare);
    }

    /** Refuses a Redis that would throw a sale's keys away to make room. Those have no expiry, so volatile policies spare them. */
    @Override
    public void afterPropertiesSet() {
        try {
            info().forEach((name, value) -> {
                if (name.toString().endsWith("maxmemory_policy")
                        && value.toString().startsWith("allkeys")) {
                    throw new SettingException("Redis has maxmemory-policy " + value
                            + ", so it could drop a running sale. Set it to noeviction.");
                }
            });
        } catch (DataAccessException e) {
            log.warn("Cannot read Redis's maxmemory-policy, which must be noeviction: {}", e.getMessage());
        }
    }

    private Properties info() {
        try (RedisConnection redis = connections.getConnection()) {
            return requireNonNull(redis.serverCommands().info("memory"));
        }
    }

    @Scheduled(fixedDelay = 2_000)
    void read() {
        boolean wasFull = full;
        try {
            usedShare = ofFullestNode(info());
        } catch (DataAccessException e) {
            log.debug("Cannot read how full Redis is", e);
            usedShare = Double.NaN;
        }
        full = usedShare >= (wasFull ? ROOM_AGAIN : 1);
        if (full && !wasFull) {
            log.error(
                    "Redis is out of memory, so purchases get 503 and this service is not ready. Raise its maxmemory");
        }
    }

    /** In a cluster, each name starts with its node. A node without a limit counts as empty. */
    private static double ofFullestNode(Properties info) {
        return info.stringPropertyNames().stream()
                .filter(name -> name.endsWith(LIMIT) && number(info, name) > 0)
                .map(name -> name.substring(0, name.length() - LIMIT.length()))
                .mapToDouble(
                        node -> (number(info, node + "used_memory") - number(info, node + "mem_not_counted_for_evict"))
                                / number(info, node + LIMIT))
                .max()
                .orElse(0);
    }

    private static double number(Properties info, String name) {
        return Double.parseDouble(info.getProperty(name, "0"));
    }

    @Override
    public Health health() {
        return full ? Health.outOfService().build() : Health.up().build();
    }
}
