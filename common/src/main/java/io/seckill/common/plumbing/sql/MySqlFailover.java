package io.seckill.common.plumbing.sql;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;
import java.util.Set;
import org.springframework.beans.factory.config.BeanPostProcessor;

/**
 * Leaves a primary that has become read-only. Its connections stay valid, so the pool would keep them for half an hour,
 * and only a new one reaches the new primary.
 */
public final class MySqlFailover implements BeanPostProcessor {
    /** {@code ER_OPTION_PREVENTS_STATEMENT}, and {@code ER_READ_ONLY_MODE} of a server with {@code innodb_read_only}. */
    private static final Set<Integer> READ_ONLY = Set.of(1290, 1836);

    public static boolean isReadOnly(Throwable failure) {
        return failure instanceof SQLException refusal && READ_ONLY.contains(refusal.getErrorCode());
    }

    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
        if (bean instanceof HikariDataSource pool) {
            pool.setExceptionOverride(new SQLExceptionOverride() {
                @java.lang.Override
                public SQLExceptionOverride.Override adjudicate(SQLException failure) {
                    if (isReadOnly(failure)) {
                        pool.getHikariPoolMXBean().softEvictConnections();
                    }
                    return SQLExceptionOverride.Override.CONTINUE_EVICT;
                }
            });
        }
        return bean;
    }
}
