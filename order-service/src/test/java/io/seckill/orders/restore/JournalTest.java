package io.seckill.orders.restore;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.common.wire.event.Topics;
import io.seckill.fixture.contracts.TestKafka;
import io.seckill.fixture.servers.Backup;
import io.seckill.orders.OrderTest;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The database goes back to a backup under the running service, which takes the rest from Kafka. */
class JournalTest extends OrderTest {
    @Test
    void aDeletedWebhookStaysDeletedAndASecretRotatedAndKafkaShowsNone() throws SQLException {
        String deleted = webhook("deleted");
        String rotated = webhook("rotated");
        Backup backup = backup();

        as("x").delete(deleted).then().statusCode(204);
        post(rotated + "/secret", "{}").then().statusCode(200);
        webhook("new");

        restoreAndCompare(
                backup,
                List.of(
                        "SELECT * FROM webhooks ORDER BY id",
                        "SELECT * FROM replaced_secrets",
                        "SELECT id, body FROM pending_changes ORDER BY seq"));
        assertThat(sql.queryForList("SELECT url FROM webhooks", String.class))
                .containsExactlyInAnyOrder(
                        "http://127.0.0.1:" + port + "/rotated", "http://127.0.0.1:" + port + "/new");
        assertThat(TestKafka.all(Topics.ORDER_EVENTS)).isNotEmpty().noneMatch(record -> record.contains("whsec_"));
    }

    @Test
    void refundsAndAnExtensionsKeyComeBackWithTheFeed() throws SQLException {
        String paid = awaitingPayment();
        awaitingPayment();
        Backup backup = backup();

        pay(paid, "p", 100);
        post("/admin/v1/orders/" + paid + "/refunds", "{'paymentReference': 'p', 'amount': 30, 'reference': 'a'}")
                .then()
                .statusCode(200);
        post("/internal/v1/sales/s/extensions", "{'key': 'k', 'seconds': 60, 'by': 'ops'}")
                .then()
                .statusCode(200);

        restoreAndCompare(
                backup,
                List.of(
                        "SELECT id, status, version, pay_by, refunded FROM orders WHERE sale_id = 's' ORDER BY id",
                        "SELECT reference, outcome, refunded, owed FROM payments WHERE reference = 'p'",
                        "SELECT reference, amount, status, version, requested_at FROM refunds WHERE payment_reference = 'p'",
                        "SELECT number, kind, amount, moved_at FROM movements WHERE payment_reference = 'p'",
                        "SELECT * FROM extensions"));
    }

    @Test
    void theShopsCheckoutsAndWhatWasPaidUnderThemComeBack() throws SQLException {
        String ended = dueInAMinute();
        String renewed = dueInAMinute();
        String paid = dueInAMinute();
        String cancelled = dueInAMinute();
        checkOutAtTheShop(ended, "cart", 600);
        checkOutAtTheShop(renewed, "cart", 5);
        Backup backup = backup();

        as("x").delete("/admin/v1/orders/" + ended + "/checkouts?reference=cart");
        checkOutAtTheShop(ended, "next", 600).then().statusCode(200);
        checkOutAtTheShop(renewed, "cart", 600).then().statusCode(200);
        post(
                "/admin/v1/orders/" + paid + "/payments",
                "{'reference': 'q', 'amount': 70, 'discount': 30, 'currency': 'CNY', 'checkout': 'cart'}");
        post("/admin/v1/orders/" + cancelled + "/cancel", "").then().statusCode(200);
        as("x").put("/admin/v1/orders/" + paid + "/shipment").then().statusCode(204);

        restoreAndCompare(
                backup,
                List.of(
                        "SELECT order_id, reference, status, usable_until, holds_order FROM checkouts ORDER BY number",
                        "SELECT id, status, restocked, voided FROM orders WHERE sale_id = 's' ORDER BY id",
                        "SELECT order_id FROM shipments",
                        "SELECT outcome, discount, checkout FROM payments WHERE reference = 'q'"));
        cancel(renewed).then().statusCode(409);
        checkOutAtTheShop(paid, "cart", 60).then().statusCode(200);
    }

    private String webhook(String name) {
        return "/admin/v1/webhooks/"
                + post("/admin/v1/webhooks", "{'url': 'http://127.0.0.1:" + port + "/" + name + "'}")
                        .jsonPath()
                        .getString("id");
    }

    private void restoreAndCompare(Backup backup, List<String> queries) throws SQLException {
        List<String> before = backup.read(queries);
        await().until(() -> sql.queryForList("SELECT number FROM journal").isEmpty());
        backup.restore();
        await().atMost(Duration.ofSeconds(30))
                .ignoreExceptions()
                .until(() -> !sql.queryForList("SELECT 1 FROM write_checkpoint WHERE server > 0 AND state = 'WHOLE'")
                        .isEmpty());
        assertThat(backup.read(queries)).containsExactlyElementsOf(before);
    }

    /** With a new checkpoint, so that the records of earlier tests do not come back. */
    private Backup backup() throws SQLException {
        List<Long> old = sql.queryForList("SELECT number FROM write_checkpoint", Long.class);
        TestKafka.send(Topics.ORDER_EVENTS, "feed", "{}");
        await().until(() -> !old.equals(sql.queryForList("SELECT number FROM write_checkpoint", Long.class)));
        return Backup.of(requireNonNull(sql.getDataSource()));
    }
}
