package io.seckill.launcher.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.launcher.LaunchException;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Databases as a gzipped file of SQL, one statement to a line. The servers come with no {@code mysqldump}. */
public record MySqlBackup(MySql server) {
    private static final String HEADER = "-- Seckill backup, format 1";
    private static final String DATABASE = "-- Database ";
    private static final String END = "-- End";
    private static final String STAGED = "_restoring";
    private static final String REPLACED = "_replaced";
    private static final int STATEMENT_CHARS = 500_000;

    /** Numbers and times. Everything else is written in hexadecimal. */
    private static final Pattern PLAIN = Pattern.compile("[0-9 .:-]*");

    /** All of them as of one instant, while they are in use. The file appears only when it is whole. */
    public void write(Collection<String> databases, Path file) throws IOException, SQLException {
        Path draft = Files.createTempFile(file.toAbsolutePath().resolveSibling("."), ".seckill-backup-", null);
        try {
            try (Connection connection = connect();
                    Statement sql = connection.createStatement();
                    Writer out = new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(draft)), UTF_8)) {
                // Connector/J's way to stream rows.
                sql.setFetchSize(Integer.MIN_VALUE);
                connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
                sql.execute("START TRANSACTION WITH CONSISTENT SNAPSHOT");
                out.write(HEADER + '\n');
                for (String database : databases) {
                    out.write(DATABASE + database + '\n');
                    for (String table : tables(sql, database)) {
                        writeTable(sql, database, table, out);
                    }
                }
                out.write(END + '\n');
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void writeTable(Statement sql, String database, String table, Writer out)
            throws IOException, SQLException {
        // Without collations, either engine can read it.
        String definition =
                column(sql, "SHOW CREATE TABLE " + database + '.' + table, 2).get(0);
        out.write(definition.replaceAll(" COLLATE[ =]\\w+", "").replace('\n', ' ') + ";\n");
        try (ResultSet rows = sql.executeQuery("SELECT * FROM " + database + '.' + table)) {
            int columns = rows.getMetaData().getColumnCount();
            StringBuilder insert = new StringBuilder();
            while (rows.next()) {
                insert.append(insert.isEmpty() ? "INSERT INTO " + table + " VALUES " : ",");
                for (int column = 1; column <= columns; column++) {
                    insert.append(column == 1 ? '(' : ',').append(literal(rows.getBytes(column)));
                }
                if (insert.append(')').length() > STATEMENT_CHARS) {
                    out.append(insert).append(";\n");
                    insert.setLength(0);
                }
            }
            out.append(insert).append(insert.isEmpty() ? "" : ";\n");
        }
    }

    private static String literal(byte @Nullable [] value) {
        if (value == null) {
            return "NULL";
        }
        String text = new String(value, UTF_8);
        return PLAIN.matcher(text).matches()
                ? "'" + text + "'"
                : "x'" + HexFormat.of().formatHex(value) + "'";
    }

    /** Loads these databases of the file beside the ones in use, so that a damaged file changes nothing. */
    public void stage(Collection<String> databases, Path file) throws IOException, SQLException {
        Set<String> missing = new TreeSet<>(databases);
        try (InputStream bytes = Files.newInputStream(file);
                BufferedReader in = new BufferedReader(new InputStreamReader(new GZIPInputStream(bytes), UTF_8));
                Connection connection = connect();
                Statement sql = connection.createStatement()) {
            if (!HEADER.equals(in.readLine())) {
                throw unusable(file, "it does not begin as one does");
            }
            sql.execute("SET FOREIGN_KEY_CHECKS = 0");
            boolean wanted = false;
            String last = "";
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (line.startsWith(DATABASE)) {
                    String database = line.substring(DATABASE.length());
                    wanted = missing.remove(database);
                    if (wanted) {
                        createEmpty(sql, database + STAGED);
                        sql.execute("USE " + database + STAGED);
                    }
                } else if (wanted && !line.equals(END)) {
                    sql.execute(line);
                }
                last = line;
            }
            if (!last.equals(END) || !missing.isEmpty()) {
                throw unusable(file, "a part is missing");
            }
        } catch (ZipException | EOFException e) {
            throw unusable(file, "it is damaged, cut short, or another kind of file");
        }
    }

    /** Puts what was staged in place, in one step. */
    public void replaceByStaged(Collection<String> databases) throws SQLException {
        try (Connection connection = connect();
                Statement sql = connection.createStatement()) {
            StringJoiner moves = new StringJoiner(", ", "RENAME TABLE ", "");
            for (String database : databases) {
                createEmpty(sql, database + REPLACED);
                tables(sql, database)
                        .forEach(table ->
                                moves.add(database + '.' + table + " TO " + database + REPLACED + '.' + table));
                tables(sql, database + STAGED)
                        .forEach(table -> moves.add(database + STAGED + '.' + table + " TO " + database + '.' + table));
            }
            sql.execute(moves.toString());
            for (String database : databases) {
                sql.execute("DROP DATABASE " + database + REPLACED);
                sql.execute("DROP DATABASE " + database + STAGED);
            }
        }
    }

    private static void createEmpty(Statement sql, String database) throws SQLException {
        sql.execute("DROP DATABASE IF EXISTS " + database);
        sql.execute("CREATE DATABASE " + database);
    }

    private static List<String> tables(Statement sql, String database) throws SQLException {
        return column(sql, "SHOW TABLES FROM " + database, 1);
    }

    private static List<String> column(Statement sql, String query, int column) throws SQLException {
        List<String> values = new ArrayList<>();
        try (ResultSet rows = sql.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(column));
            }
        }
        return values;
    }

    private Connection connect() throws SQLException {
        if (!server.isReady()) {
            throw new LaunchException("MySQL is not running. Start it with: ./seckill start mysql");
        }
        return DriverManager.getConnection(server.url(""), "root", server.rootPassword());
    }

    private static LaunchException unusable(Path file, String why) {
        return new LaunchException(
                "%s is not a whole backup of Seckill: %s. Nothing was changed.".formatted(file, why));
    }
}
