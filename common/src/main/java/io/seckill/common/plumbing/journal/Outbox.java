package io.seckill.common.plumbing.journal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** The changes that Kafka may not have yet, numbered with no gap in the order of their commits. */
record Outbox(JdbcTemplate sql) {
    /** With the one change that passes it, and packed, a record stays below the megabyte that Kafka takes. */
    private static final int CHARS = 100_000;

    /** {@code changes} are objects in JSON, with commas between them. */
    record Part(long number, String changes) {}

    /** The last number that the database has. */
    long head() {
        return requireNonNull(sql.queryForObject("SELECT number FROM journal_head", Long.class));
    }

    String key() {
        return requireNonNull(sql.queryForObject("SELECT secret FROM journal_head", String.class));
    }

    long lockHead() {
        return requireNonNull(sql.queryForObject("SELECT number FROM journal_head FOR UPDATE", Long.class));
    }

    void moveHead(long number) {
        sql.update("UPDATE journal_head SET number = ?", number);
    }

    void add(long lockedHead, List<String> changes) {
        long number = lockedHead;
        StringBuilder part = new StringBuilder();
        for (int n = 0; n < changes.size(); n++) {
            part.append(part.isEmpty() ? "" : ",").append(changes.get(n));
            if (part.length() > CHARS || n == changes.size() - 1) {
                sql.update(
                        "INSERT INTO journal (number, chars, changes) VALUES (?, ?, ?)",
                        ++number,
                        part.length(),
                        part.toString());
                part.setLength(0);
            }
        }
        moveHead(number);
    }

    /** As many as fit into a record. */
    List<Part> oldest(long upTo) {
        return sql.query("""
                SELECT j.number, j.changes FROM journal j JOIN (
                    SELECT number, SUM(chars) OVER (ORDER BY number) AS total, ROW_NUMBER() OVER (ORDER BY number) AS place
                    FROM (SELECT number, chars FROM journal WHERE number <= ? ORDER BY number LIMIT 100) oldest) sums
                USING (number) WHERE place = 1 OR total <= ? ORDER BY j.number""", (row, n) -> new Part(row.getLong(1), row.getString(2)), upTo, CHARS);
    }

    void delete(long upTo) {
        sql.update("DELETE FROM journal WHERE number <= ?", upTo);
    }
}
