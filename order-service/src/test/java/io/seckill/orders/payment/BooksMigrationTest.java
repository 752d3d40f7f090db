package io.seckill.orders.payment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.seckill.fixture.servers.Database;
import io.seckill.fixture.servers.Servers;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class BooksMigrationTest {
    private final Database database = Servers.database("books");
    private final DriverManagerDataSource source =
            new DriverManagerDataSource(database.url(), database.user(), database.password());
    private final JdbcTemplate sql = new JdbcTemplate(source);

    @Test
    void whatEarlierReleasesStoredCountsOnlyMoneyThatIsBack() {
        migrateTo("7");
        stored("first-release", "REFUNDED", "REFUNDED", 0);
        stored("came-back", "REFUNDED", "REFUNDED", 100);
        refund("came-back", "", 100, "FAILED", true);
        stored("in-parts", "PAID", "APPLIED", 30);
        refund("in-parts", "a", 30, "SUCCEEDED", true);
        refund("in-parts", "b", 20, "PENDING", false);
        stored("late", "EXPIRED", "REFUND_DUE", 0);
        stored("untouched", "PAID", "APPLIED", 0);

        migrateTo("latest");

        assertThat(sql.query(
                        """
                        SELECT p.reference, p.outcome, p.refunded, p.owed, o.refunded,
                               (SELECT COALESCE(SUM(amount), 0) FROM movements m WHERE m.payment_reference = p.reference)
                        FROM payments p JOIN orders o ON o.id = p.order_id ORDER BY p.seq""",
                        (row, n) -> tuple(
                                row.getString(1),
                                row.getString(2),
                                row.getInt(3),
                                row.getInt(4),
                                row.getInt(5),
                                row.getInt(6))))
                .containsExactly(
                        tuple("first-release", "REFUNDED", 100, 0, 100, -100),
                        tuple("came-back", "REFUND_DUE", 0, 100, 0, 0),
                        tuple("in-parts", "APPLIED", 30, 20, 30, -30),
                        tuple("late", "REFUND_DUE", 0, 100, 0, 0),
                        tuple("untouched", "APPLIED", 0, 0, 0, 0));
    }

    private void migrateTo(String version) {
        Flyway.configure().dataSource(source).target(version).load().migrate();
    }

    private void stored(String name, String status, String outcome, int refunded) {
        sql.update("""
                INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, metadata, test, refunded)
                VALUES (?, 's', 'alice', 'k', 1, 100, 'CNY', ?, '2026-01-01', '{}', FALSE, ?)""", name, status, refunded);
        sql.update("""
                INSERT INTO payments (reference, order_id, sale_id, amount, currency, outcome, reason, reported_at, test, refunded)
                VALUES (?, ?, 's', 100, 'CNY', ?, ?, '2026-01-01', FALSE, ?)""", name, name, outcome, status.equals("EXPIRED") ? "LATE" : null, refunded);
    }

    private void refund(String payment, String reference, int amount, String status, boolean hadSucceeded) {
        sql.update("""
                INSERT INTO refunds (payment_reference, reference, order_id, amount, currency, restock, provider, status, attempt,
                                     version, requested_at, refunded_at)
                VALUES (?, ?, ?, ?, 'CNY', FALSE, 'stripe', ?, 1, 1, '2026-01-01', ?)""", payment, reference, payment, amount, status, hadSucceeded ? "2026-01-02" : null);
    }
}
