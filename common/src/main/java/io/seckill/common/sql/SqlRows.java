package io.seckill.common.sql;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one {@code INSERT}. Every text is bound as a parameter; only numbers are written into the statement. */
public final class SqlRows {
    private final StringBuilder placeholders = new StringBuilder();
    private final List<String> texts = new ArrayList<>();

    public void add(@Nullable Object... values) {
        placeholders.append(placeholders.isEmpty() ? "(" : ",(");
        for (Object value : values) {
            if (value == null || value instanceof Integer || value instanceof Long || value instanceof Boolean) {
                placeholders.append(value).append(',');
            } else {
                placeholders.append("?,");
                texts.add(
                        value instanceof Instant time
                                ? LocalDateTime.ofInstant(time, ZoneOffset.UTC).toString()
                                : value.toString());
            }
        }
        placeholders.setCharAt(placeholders.length() - 1, ')');
    }

    public String placeholders() {
        return placeholders.toString();
    }

    public void bind(PreparedStatement statement) throws SQLException {
        for (int i = 0; i < texts.size(); i++) {
            statement.setString(i + 1, texts.get(i));
        }
    }
}
