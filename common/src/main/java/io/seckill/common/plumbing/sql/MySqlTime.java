package io.seckill.common.plumbing.sql;

import static java.util.Objects.requireNonNull;

import java.util.function.LongSupplier;
import org.springframework.jdbc.core.JdbcTemplate;

/** MySQL's clock, in microseconds since 1970. */
public record MySqlTime(JdbcTemplate sql) implements LongSupplier {
    @Override
    public long getAsLong() {
        return requireNonNull(
                sql.queryForObject("SELECT TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(6))", Long.class));
    }
}
