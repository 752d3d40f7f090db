package io.seckill.common.plumbing.sql;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanPostProcessor;

/**
 * Leaves a primary that has become read-only. Its connections stay valid, so the pool would keep them for half an hour,
 * and only a new one reaches the new primary. It also notes each refusal of a write, for {@link DatabaseWrites}.
 */
public final class MySqlFailover implements BeanPostProcessor {
    private record Refusal(SQLException error, long atNanos) {}

    private volatile @Nullable Refusal latest;

    /** The pool sees every error, whoever catches it later. */
    @Nullable
    SQLException refusalWithin(Duration time) {
        Refusal refusal = latest;
        return refusal != null && System.nanoTime() - refusal.atNanos() < time.toNanos() ? refusal.error() : null;
    }

    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
        if (bean instanceof HikariDataSource pool) {
            pool.setExceptionOverride(new SQLExceptionOverride() {
                @java.lang.Override
                public SQLExceptionOverride.Override adjudicate(SQLException failure) {
                    if (MySqlErrors.refusesWrites(failure)) {
                        latest = new Refusal(failure, System.nanoTime());
                    }
                    if (MySqlErrors.isReadOnly(failure)) {
                        pool.getHikariPoolMXBean().softEvictConnections();
                    }
                    return SQLExceptionOverride.Override.CONTINUE_EVICT;
                }
            });
        }
        return bean;
    }
}
