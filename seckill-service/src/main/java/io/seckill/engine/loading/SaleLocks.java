package io.seckill.engine.loading;

import static java.util.Objects.requireNonNull;

import io.lettuce.core.RedisCredentials;
import io.lettuce.core.RedisURI;
import io.seckill.engine.store.ShardKeys;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.redisson.Redisson;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Keeps copies from loading one sale at the same time. It saves work only: safety comes from the stamps. */
@Component
class SaleLocks implements DisposableBean {
    private static final long WAIT_SECONDS = 2;

    /** How long a killed copy's lock outlives it. */
    private static final long ORPHAN_MILLIS = 5_000;

    private final RedissonClient redisson;

    SaleLocks(@Value("${seckill.redis.url}") String url) {
        RedisURI uri = RedisURI.create(url);
        RedisCredentials credentials =
                requireNonNull(uri.getCredentialsProvider().resolveCredentials().block());
        Config config = new Config()
                .setThreads(1)
                .setNettyThreads(2)
                .setLockWatchdogTimeout(ORPHAN_MILLIS)
                .setLazyInitialization(true);
        config.useSingleServer()
                .setAddress((uri.isSsl() ? "rediss://" : "redis://") + uri.getHost() + ':' + uri.getPort())
                .setDatabase(uri.getDatabase())
                .setUsername(credentials.getUsername())
                .setPassword(credentials.hasPassword() ? new String(credentials.getPassword()) : null)
                .setConnectionMinimumIdleSize(1)
                .setConnectionPoolSize(4)
                .setSubscriptionConnectionPoolSize(2);
        this.redisson = Redisson.create(config);
    }

    /** Empty if another copy kept the lock for too long. */
    <T> Optional<T> withLock(String saleId, Supplier<T> work) {
        RLock lock = redisson.getLock(ShardKeys.lock(saleId));
        try {
            if (!lock.tryLock(WAIT_SECONDS, TimeUnit.SECONDS)) {
                return Optional.empty();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
        try {
            return Optional.of(work.get());
        } finally {
            if (lock.isHeldByCurrentThread()) {
                lock.unlock();
            }
        }
    }

    @Override
    public void destroy() {
        redisson.shutdown(0, 1, TimeUnit.SECONDS);
    }
}
