package io.seckill.system.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.StringJoiner;
import org.springframework.jdbc.core.JdbcTemplate;

/** A database as SQL that both MySQL and MariaDB take. The launcher's servers come with no {@code mysqldump}. */
public final class SqlDump {
    private SqlDump() {}

    public static String of(JdbcTemplate database) {
        StringBuilder sql = new StringBuilder("SET FOREIGN_KEY_CHECKS = 0;\n");
        for (String table : database.queryForList("SHOW TABLES", String.class)) {
            String definition = database.queryForObject("SHOW CREATE TABLE " + table, (row, n) -> row.getString(2));
            sql.append(definition.replaceAll(" COLLATE[ =]\\w+", "")).append(";\n");
            database.query("SELECT * FROM " + table, row -> {
                StringJoiner values = new StringJoiner(", ", "INSERT INTO " + table + " VALUES (", ");\n");
                for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                    values.add(literal(row.getBytes(column)));
                }
                sql.append(values);
            });
        }
        return sql.toString();
    }

    public static void load(JdbcTemplate database, String dump) {
        database.batchUpdate(dump.split(";\n", 0));
    }

    private static String literal(byte[] value) {
        return value == null
                ? "NULL"
                : "'"
                        + new String(value, UTF_8)
                                .replace("\\", "\\\\")
                                .replace("'", "''")
                                .replace("\n", "\\n") + "'";
    }
}
