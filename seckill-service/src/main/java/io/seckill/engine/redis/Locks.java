package io.seckill.engine.redis;

import io.netty.channel.Channel;
import io.netty.channel.group.ChannelGroup;
import io.seckill.common.plumbing.background.KeyedTasks;
import io.seckill.common.plumbing.redis.RedisSettings;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.redisson.Redisson;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.client.DefaultNettyHook;
import org.redisson.config.BaseConfig;
import org.redisson.config.BaseMasterSlaveServersConfig;
import org.redisson.config.Config;
import org.redisson.config.ConstantDelay;
import org.redisson.config.ReadMode;
import org.redisson.misc.RedisURI;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;

/** Keeps copies from loading or closing one sale, or loading one list, at the same time. It saves work only: safety comes from the stamps. */
@Component
public class Locks implements DisposableBean {
    /** How long a killed copy's lock outlives it. */
    private static final long ORPHAN_MILLIS = 5_000;

    private final RedissonClient redisson;

    Locks(RedisSettings redis, ChannelGroup channels) {
        Config config = new Config()
                .setUsername(redis.user())
                .setPassword(redis.password())
                .setSslTrustManagerFactory(redis.trust())
                .setThreads(1)
                .setNettyThreads(2)
                .setLockWatchdogTimeout(ORPHAN_MILLIS)
                .setCheckLockSyncedSlaves(false)
                .setSlavesSyncTimeout(1)
                .setLazyInitialization(true)
                .setNettyHook(new DefaultNettyHook() {
                    @Override
                    public void afterChannelInitialization(Channel channel) {
                        channels.add(channel);
                    }
                });
        String[] nodes = redis.nodes().stream()
                .map(node -> (redis.tls() ? "rediss://" : "redis://") + node)
                .toArray(String[]::new);
        BaseConfig<?> servers = switch (redis.mode()) {
            case STANDALONE ->
                config.useSingleServer()
                        .setAddress(nodes[0])
                        .setDatabase(redis.database())
                        .setConnectionMinimumIdleSize(1)
                        .setConnectionPoolSize(4)
                        .setSubscriptionConnectionPoolSize(2);
            case CLUSTER ->
                small(config.useClusterServers()
                        .addNodeAddress(nodes)
                        .setNatMapper(node -> redis.nodeHost() == null
                                ? node
                                : new RedisURI(node.getScheme(), redis.nodeHost(), node.getPort()))
                        .setScanInterval(1_000)
                        .setCheckSlotsCoverage(false));
            case SENTINEL ->
                small(config.useSentinelServers()
                        .addSentinelAddress(nodes)
                        .setMasterName(redis.sentinelMaster())
                        .setSentinelPassword(redis.sentinelPassword())
                        .setDatabase(redis.database())
                        .setCheckSentinelsList(false));
        };
        servers.setRetryAttempts(1);
        servers.setRetryDelay(new ConstantDelay(Duration.ofMillis(250)));
        servers.setConnectTimeout(2_000);
        this.redisson = Redisson.create(config);
    }

    private static BaseConfig<?> small(BaseMasterSlaveServersConfig<?> servers) {
        servers.setReadMode(ReadMode.MASTER);
        servers.setMasterConnectionMinimumIdleSize(1);
        servers.setMasterConnectionPoolSize(4);
        servers.setSlaveConnectionMinimumIdleSize(0);
        servers.setSubscriptionConnectionPoolSize(2);
        return servers;
    }

    public void ifFree(ListKeys list, KeyedTasks.Step work) throws InterruptedException {
        ifFree(list.lockName(), work);
    }

    /** Does nothing while another copy is at work on the sale. */
    public void ifFree(String saleId, KeyedTasks.Step work) throws InterruptedException {
        RLock lock = redisson.getLock(ShardKeys.lock(saleId));
        if (!lock.tryLock()) {
            return;
        }
        try {
            work.take();
        } finally {
            release(lock);
        }
    }

    /** Also when this fails, Redisson stops renewing the lock, which then runs out. */
    private static void release(RLock lock) {
        try {
            lock.unlock();
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Locks.class).debug("The lock is gone already, or will be", e);
        }
    }

    @Override
    public void destroy() {
        redisson.shutdown(0, 1, TimeUnit.SECONDS);
    }
}
