package io.seckill.common.plumbing.sql;

import java.lang.reflect.Constructor;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.ibatis.type.BaseTypeHandler;
import org.apache.ibatis.type.JdbcType;
import org.apache.ibatis.type.TypeHandler;
import org.apache.ibatis.type.TypeHandlerRegistry;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;

/**
 * Reads a whole row by the places of its columns, which are those of the components, for a record that every purchase needs. MyBatis would match each
 * column's name against each component's again for every row. As a bean, it serves every query with that result.
 */
public abstract class RowReader<T> extends BaseTypeHandler<T> {
    private final Constructor<?> constructor = BeanUtils.getResolvableConstructor((Class<?>) getRawType());
    private final List<TypeHandler<?>> columns = new ArrayList<>();

    protected RowReader() {
        TypeHandlerRegistry handlers = new TypeHandlerRegistry();
        for (Class<?> component : constructor.getParameterTypes()) {
            columns.add(handlers.getTypeHandler(component));
        }
    }

    @SuppressWarnings("unchecked")
    private T read(ResultSet row) throws SQLException {
        Object[] values = new Object[columns.size()];
        for (int n = 0; n < values.length; n++) {
            values[n] = columns.get(n).getResult(row, n + 1);
        }
        return (T) BeanUtils.instantiateClass(constructor, values);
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
