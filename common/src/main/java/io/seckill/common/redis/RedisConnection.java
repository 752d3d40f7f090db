package io.seckill.common.redis;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.resource.Delay;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.autoconfigure.data.redis.ClientResourcesBuilderCustomizer;
import org.springframework.boot.autoconfigure.data.redis.LettuceClientOptionsBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.connection.ReactiveRedisConnectionFactory;

/** A connection to Redis that fails fast, comes back quickly, and never blocks an event loop. */
@Configuration(proxyBeanMethods = false)
public class RedisConnection {
    private static final Logger log = LoggerFactory.getLogger(RedisConnection.class);

    /** Lettuce would otherwise queue commands without bound while Redis is away. */
    @Bean
    LettuceClientOptionsBuilderCustomizer failFastWhileDisconnected() {
        return options -> options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .requestQueueSize(50_000);
    }

    /** Lettuce's own delay grows to 30 s, which is a whole sale. */
    @Bean
    ClientResourcesBuilderCustomizer reconnectQuickly() {
        return resources -> resources.reconnectDelay(Delay.constant(Duration.ofMillis(250)));
    }

    /** The first connect blocks, so it is made during start-up and not by the first request. */
    @Bean
    InitializingBean waitForRedis(ReactiveRedisConnectionFactory connections) {
        return () -> {
            while (true) {
                try {
                    connections.getReactiveConnection().ping().block();
                    return;
                } catch (DataAccessException e) {
                    log.warn(
                            "Waiting for Redis, and trying again: {}",
                            NestedExceptionUtils.getMostSpecificCause(e).getMessage());
                    Thread.sleep(1_000);
                }
            }
        };
    }
}
