package io.seckill.engine.redis;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.startup.SettingException;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.context.annotation.DependsOn;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.stereotype.Component;

/** Refuses a Redis that would throw a sale's keys away to make room. Those have no expiry, so volatile policies spare them. */
@Component
@DependsOn("waitForRedis")
record EvictionCheck(RedisConnectionFactory connections) implements InitializingBean {

    @Override
    public void afterPropertiesSet() {
        try (RedisConnection redis = connections.getConnection()) {
            requireNonNull(redis.serverCommands().info("memory")).forEach((name, value) -> {
                if (name.toString().endsWith("maxmemory_policy")
                        && value.toString().startsWith("allkeys")) {
                    throw new SettingException("Redis has maxmemory-policy " + value
                            + ", so it could drop a running sale. Set it to noeviction.");
                }
            });
        } catch (DataAccessException e) {
            LoggerFactory.getLogger(EvictionCheck.class)
                    .warn("Cannot read Redis's maxmemory-policy, which must be noeviction: {}", e.getMessage());
        }
    }
}
