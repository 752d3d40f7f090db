package io.seckill.common.plumbing.sql;

import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import org.apache.ibatis.type.BaseTypeHandler;
import org.apache.ibatis.type.JdbcType;
import org.jspecify.annotations.Nullable;

/**
 * Reads a whole row by the places of its columns, for a record that every purchase needs. MyBatis would match each
 * column's name against each component's again for every row. As a bean, it serves every query with that result.
 */
public abstract class RowReader<T> extends BaseTypeHandler<T> {
    protected abstract T read(ResultSet row) throws SQLException;

    protected static @Nullable Instant time(ResultSet row, int column) throws SQLException {
        Timestamp time = row.getTimestamp(column);
        return time == null ? null : time.toInstant();
    }

    @Override
    public T getNullableResult(ResultSet row, String firstColumn) throws SQLException {
        return read(row);
    }

    @Override
    public T getNullableResult(ResultSet row, int firstColumn) throws SQLException {
        return read(row);
    }

    @Override
    public T getNullableResult(CallableStatement call, int column) {
        throw new UnsupportedOperationException("A row is not one value");
    }

    @Override
    public void setNonNullParameter(PreparedStatement statement, int index, T value, @Nullable JdbcType type) {
        throw new UnsupportedOperationException("A row is not one value");
    }
}
