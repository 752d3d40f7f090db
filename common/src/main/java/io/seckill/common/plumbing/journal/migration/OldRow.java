package io.seckill.common.plumbing.journal.migration;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.journal.Rows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** A row that is put together from an old record's fields. */
public final class OldRow {
    private final Map<String, @Nullable String> values = new LinkedHashMap<>();

    /** Each of the fields, which are separated by blanks, is the column with its name in snake case. */
    public OldRow from(JsonNode json, String fields) {
        for (String field : fields.split(" ", -1)) {
            with(field.replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT), json.path(field));
        }
        return this;
    }

    public OldRow with(String column, @Nullable Object value) {
        String text = value instanceof JsonNode json ? text(json) : value == null ? null : value.toString();
        boolean time = column.endsWith("_at") || column.endsWith("_until") || column.equals("up_to");
        values.put(column, time && text != null ? text.replace("Z", "") : text);
        return this;
    }

    private static @Nullable String text(JsonNode json) {
        if (json.isNull() || json.isMissingNode()) {
            return null;
        }
        return json.isString() ? json.stringValue() : json.isBoolean() ? json.asBoolean() ? "1" : "0" : json.toString();
    }

    /** Replaces the row with its key. */
    public void store(JdbcTemplate sql, String table, String... key) {
        store(sql, table, List.of(key), List.of());
    }

    public void storeUnlessKnown(JdbcTemplate sql, String table, String... key) {
        List<String> others = new ArrayList<>(values.keySet());
        others.removeAll(List.of(key));
        store(sql, table, List.of(key), others);
    }

    private void store(JdbcTemplate sql, String table, List<String> key, List<String> kept) {
        List<String> under =
                key.stream().map(one -> requireNonNull(values.get(one))).toList();
        List<@Nullable String> row = new ArrayList<>(values.values());
        new Rows(table, key, kept, List.of(under), List.copyOf(values.keySet()), List.of(row)).store(sql);
    }
}
