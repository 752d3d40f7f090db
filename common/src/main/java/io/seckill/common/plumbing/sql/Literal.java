package io.seckill.common.plumbing.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.util.ReflectionUtils;

/**
 * Values as SQL, for the statements that take a whole batch: MyBatis and Connector/J need longer to find and bind
 * thousands of parameters than MySQL needs to run the statement. Every text is written in hexadecimal, so none can be
 * read as anything but a value. This is the only type that a mapper may put in with <code>${...}</code>, apart from
 * numbers.
 */
public final class Literal {
    private static final Map<List<?>, List<Method>> ACCESSORS = new ConcurrentHashMap<>();

    private final StringBuilder sql = new StringBuilder();

    private Literal() {}

    public static Literal of(@Nullable Object value) {
        Literal literal = new Literal();
        literal.append(value);
        return literal;
    }

    /** For {@code IN}. */
    public static Literal list(Collection<?> values) {
        Literal literal = new Literal();
        literal.appendList(values);
        return literal;
    }

    /** For a {@code CASE} that gives each row, by its key, a value of its own. */
    public static <T> Literal cases(
            Collection<T> rows, Function<T, ?> key, Function<T, ? extends @Nullable Object> value) {
        Literal literal = new Literal();
        for (T row : rows) {
            literal.sql.append(" WHEN ");
            literal.append(key.apply(row));
            literal.sql.append(" THEN ");
            literal.append(value.apply(row));
        }
        return literal;
    }

    /** For {@code VALUES}. */
    public static <T> Literal rows(Collection<T> rows, Function<T, List<?>> columns) {
        Literal literal = new Literal();
        for (T row : rows) {
            literal.sql.append(literal.sql.isEmpty() ? "" : ",");
            literal.appendList(columns.apply(row));
        }
        return literal;
    }

    /** The same for records that have a component for each of the columns, which are separated by commas. */
    public static Literal records(Collection<? extends Record> rows, String columns) {
        Class<?> type = rows.iterator().next().getClass();
        List<Method> accessors = ACCESSORS.computeIfAbsent(List.of(type, columns), unused -> accessors(type, columns));
        return rows(rows, row -> {
            List<@Nullable Object> values = new ArrayList<>(accessors.size());
            accessors.forEach(accessor -> values.add(ReflectionUtils.invokeMethod(accessor, row)));
            return values;
        });
    }

    private static List<Method> accessors(Class<?> type, String columns) {
        List<Method> accessors = Arrays.stream(columns.split(",", -1))
                .map(column -> JdbcUtils.convertUnderscoreNameToPropertyName(column.strip()))
                .map(name -> requireNonNull(ReflectionUtils.findMethod(type, name), name))
                .toList();
        accessors.forEach(ReflectionUtils::makeAccessible);
        return accessors;
    }

    private void appendList(Collection<?> values) {
        char before = '(';
        for (Object value : values) {
            sql.append(before);
            append(value);
            before = ',';
        }
        sql.append(')');
    }

    private void append(@Nullable Object value) {
        if (value instanceof String text) {
            sql.append("x'")
                    .append(HexFormat.of().formatHex(text.getBytes(UTF_8)))
                    .append('\'');
        } else if (value instanceof Instant time) {
            sql.append('\'')
                    .append(LocalDateTime.ofInstant(time, ZoneOffset.UTC))
                    .append('\'');
        } else if (value instanceof Enum<?> constant) {
            sql.append('\'').append(constant.name()).append('\'');
        } else if (value == null || value instanceof Integer || value instanceof Long || value instanceof Boolean) {
            sql.append(value);
        } else {
            throw new IllegalArgumentException(
                    "There is no literal for a " + value.getClass().getName());
        }
    }

    @Override
    public String toString() {
        return sql.toString();
    }
}
