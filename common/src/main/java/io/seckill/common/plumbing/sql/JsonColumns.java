package io.seckill.common.plumbing.sql;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.rate.Rates;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleTerms;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.ibatis.type.BaseTypeHandler;
import org.apache.ibatis.type.JdbcType;
import org.apache.ibatis.type.MappedTypes;
import org.jspecify.annotations.Nullable;

/** Lets a mapper read and write these values as columns of JSON text. */
@MappedTypes({SaleTerms.class, Raffle.class, Rates.class})
public final class JsonColumns<T> extends BaseTypeHandler<T> {
    private final Class<T> type;

    public JsonColumns(Class<T> type) {
        this.type = type;
    }

    @Override
    public void setNonNullParameter(PreparedStatement statement, int index, T value, @Nullable JdbcType jdbcType)
            throws SQLException {
        statement.setString(index, Json.text(value));
    }

    @Override
    public @Nullable T getNullableResult(ResultSet row, String column) throws SQLException {
        return getNullableResult(row, row.findColumn(column));
    }

    @Override
    public @Nullable T getNullableResult(ResultSet row, int column) throws SQLException {
        String json = row.getString(column);
        return json == null ? null : Json.read(json, type);
    }

    @Override
    public T getNullableResult(CallableStatement call, int column) {
        throw new UnsupportedOperationException("No mapper calls a procedure");
    }
}
