package io.seckill.common.plumbing.journal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.ResultSetExtractor;

/**
 * All the rows that a table had under some keys, as MySQL prints them. So it stands for inserts, updates and deletes alike.
 * Names come from a {@link Table} and from the database, and every value is a bound parameter.
 */
public record Rows(
        String table,
        List<String> key,
        List<String> kept,
        List<List<String>> under,
        List<String> columns,
        List<List<@Nullable String>> rows) {
    static final Kind<Rows> KIND = new Kind<>("rows", Rows.class);

    static Rows read(JdbcTemplate sql, Table table, List<List<String>> keys) {
        ResultSetExtractor<Rows> image = found -> {
            List<String> columns = new ArrayList<>();
            for (int n = 1; n <= found.getMetaData().getColumnCount(); n++) {
                columns.add(found.getMetaData().getColumnLabel(n));
            }
            columns.removeAll(table.left());
            List<List<@Nullable String>> rows = new ArrayList<>();
            while (found.next()) {
                rows.add(row(table, columns, found));
            }
            return new Rows(table.name(), table.key(), table.kept(), keys, columns, rows);
        };
        return requireNonNull(sql.query(
                "SELECT * FROM " + table.name() + " WHERE " + among(table.key(), keys), image, values(keys.stream())));
    }

    private static List<@Nullable String> row(Table table, List<String> columns, ResultSet found) throws SQLException {
        List<@Nullable String> row = new ArrayList<>();
        for (String column : columns) {
            row.add(table.resets().getOrDefault(column, found.getString(column)));
        }
        return row;
    }

    /** Makes the table's rows under the keys these. */
    public void store(JdbcTemplate sql) {
        List<List<String>> staying = rows.stream()
                .map(row -> key.stream()
                        .map(column -> requireNonNull(row.get(columns.indexOf(column))))
                        .toList())
                .toList();
        sql.update(
                "DELETE FROM " + table + " WHERE " + among(key, under)
                        + (rows.isEmpty() ? "" : " AND NOT " + among(key, staying)),
                values(Stream.concat(under.stream(), staying.stream())));
        if (!rows.isEmpty()) {
            String changes = columns.stream()
                    .filter(column -> !kept.contains(column))
                    .map(column -> "`" + column + "` = VALUES(`" + column + "`)")
                    .collect(joining(","));
            sql.update(
                    "INSERT INTO " + table + " " + names(columns) + " VALUES " + places(rows)
                            + " ON DUPLICATE KEY UPDATE " + changes,
                    values(rows.stream()));
        }
    }

    private static String among(List<String> key, List<List<String>> keys) {
        return "(" + names(key.subList(0, keys.get(0).size())) + " IN (" + places(keys) + "))";
    }

    private static String names(List<String> columns) {
        return columns.stream().collect(joining("`,`", "(`", "`)"));
    }

    private static String places(List<? extends List<?>> rows) {
        String row = "(" + String.join(",", Collections.nCopies(rows.get(0).size(), "?")) + ")";
        return String.join(",", Collections.nCopies(rows.size(), row));
    }

    private static Object[] values(Stream<? extends List<?>> rows) {
        return rows.flatMap(List::stream).toArray();
    }
}
