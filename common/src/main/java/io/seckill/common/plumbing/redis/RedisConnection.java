package io.seckill.common.plumbing.redis;

import static java.util.Objects.requireNonNull;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.SocketOptions;
import io.lettuce.core.SslOptions;
import io.lettuce.core.TimeoutOptions;
import io.lettuce.core.cluster.ClusterClientOptions;
import io.lettuce.core.cluster.ClusterTopologyRefreshOptions;
import io.lettuce.core.internal.HostAndPort;
import io.lettuce.core.resource.ClientResources;
import io.lettuce.core.resource.Delay;
import io.lettuce.core.resource.DnsResolvers;
import io.lettuce.core.resource.MappingSocketAddressResolver;
import io.lettuce.core.resource.NettyCustomizer;
import io.netty.channel.Channel;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.time.Duration;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.connection.ReactiveRedisConnectionFactory;
import org.springframework.data.redis.connection.RedisClusterConfiguration;
import org.springframework.data.redis.connection.RedisConfiguration;
import org.springframework.data.redis.connection.RedisNode;
import org.springframework.data.redis.connection.RedisPassword;
import org.springframework.data.redis.connection.RedisSentinelConfiguration;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** A connection to Redis that fails fast, comes back quickly, and never blocks an event loop. */
@Configuration(proxyBeanMethods = false)
@Import(RedisFailover.class)
public class RedisConnection {
    private static final Logger log = LoggerFactory.getLogger(RedisConnection.class);

    private static final Duration TIME_LIMIT = Duration.ofSeconds(2);

    @Bean
    RedisSettings redisSettings(Environment settings) {
        return RedisSettings.read(settings);
    }

    @Bean
    LettuceConnectionFactory redisConnectionFactory(RedisSettings redis, ClientResources resources) {
        LettuceClientConfiguration.LettuceClientConfigurationBuilder client = LettuceClientConfiguration.builder()
                .clientResources(resources)
                .clientOptions(options(redis))
                .commandTimeout(TIME_LIMIT);
        return new LettuceConnectionFactory(
                servers(redis), redis.tls() ? client.useSsl().build() : client.build());
    }

    private static RedisConfiguration servers(RedisSettings redis) {
        RedisConfiguration servers = switch (redis.mode()) {
            case STANDALONE -> {
                RedisNode node = RedisNode.fromString(redis.nodes().get(0));
                yield new RedisStandaloneConfiguration(requireNonNull(node.getHost()), requireNonNull(node.getPort()));
            }
            case CLUSTER -> new RedisClusterConfiguration(redis.nodes());
            case SENTINEL -> {
                RedisSentinelConfiguration sentinels =
                        new RedisSentinelConfiguration(redis.sentinelMaster(), Set.copyOf(redis.nodes()));
                sentinels.setSentinelPassword(RedisPassword.of(redis.sentinelPassword()));
                yield sentinels;
            }
        };
        if (servers instanceof RedisConfiguration.WithDatabaseIndex indexed) {
            indexed.setDatabase(redis.database());
        }
        RedisConfiguration.WithAuthentication login = (RedisConfiguration.WithAuthentication) servers;
        login.setUsername(redis.user());
        login.setPassword(RedisPassword.of(redis.password()));
        return servers;
    }

    /** By default Lettuce queues commands without bound while Redis is away, and never looks at a cluster's topology again. */
    private static ClientOptions options(RedisSettings redis) {
        ClientOptions.Builder options = redis.mode() == RedisSettings.Mode.CLUSTER
                ? ClusterClientOptions.builder()
                        .topologyRefreshOptions(ClusterTopologyRefreshOptions.builder()
                                .adaptiveRefreshTriggersTimeout(Duration.ofSeconds(1))
                                .refreshTriggersReconnectAttempts(1)
                                .enablePeriodicRefresh(Duration.ofSeconds(5))
                                .build())
                : ClientOptions.builder();
        if (redis.trust() != null) {
            options.sslOptions(SslOptions.builder().trustManager(redis.trust()).build());
        }
        return options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .requestQueueSize(50_000)
                .timeoutOptions(TimeoutOptions.enabled())
                .socketOptions(
                        SocketOptions.builder().connectTimeout(TIME_LIMIT).build())
                .build();
    }

    /** Every open connection to Redis, so that {@link RedisFailover} can close them. */
    @Bean(destroyMethod = "")
    ChannelGroup redisChannels() {
        return new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);
    }

    @Bean
    ClientResourcesBuilderCustomizer redisClientResources(RedisSettings redis, ChannelGroup channels) {
        String host = redis.nodeHost();
        return resources -> {
            // Lettuce's own delay grows to 30 s, which is a whole sale.
            resources.reconnectDelay(Delay.constant(Duration.ofMillis(250)));
            resources.nettyCustomizer(new NettyCustomizer() {
                @Override
                public void afterChannelInitialized(Channel channel) {
                    channels.add(channel);
                }
            });
            // TLS checks the name that was connected to, and a certificate seldom has the addresses that a cluster has.
            if (host != null) {
                resources.socketAddressResolver(MappingSocketAddressResolver.create(
                        DnsResolvers.UNRESOLVED, announced -> HostAndPort.of(host, announced.getPort())));
            }
        };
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
