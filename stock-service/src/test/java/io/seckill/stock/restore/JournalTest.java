package io.seckill.stock.restore;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.response.Response;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.fixture.contracts.TestKafka;
import io.seckill.fixture.servers.Backup;
import io.seckill.stock.StockTest;
import io.seckill.stock.change.Author;
import io.seckill.stock.list.BuyerLists;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** The database goes back to a backup under the running service, which takes the rest from Kafka. */
class JournalTest extends StockTest {
    private static final Author STAFF = new Author("ops", null);

    @Autowired
    private BuyerLists lists;

    @Test
    void productsCampaignsSalesAndTheirRecordComeBack() throws SQLException {
        create("products", "{'sku': 'gone', 'name': 'Gone', 'listPrice': 1, 'stock': 1}");
        Backup backup = backup();

        send("DELETE", "/products/gone", "");
        create("products", "{'sku': 'cap', 'name': '帽子 🧢', 'listPrice': 200, 'stock': 10}");
        send("PATCH", "/products/shoe-42", "{'name': 'Runner'}");
        send("POST", "/products/shoe-43/adjustments", "{'delta': -250, 'reason': 'lost'}");
        send("POST", "/sales/spring-drop/adjustments", "{'sku': 'shoe-42', 'delta': 5, 'reason': 'found'}");
        create("campaigns", "{'id': 'empty', 'title': 'No sale'}");
        send("PATCH", "/campaigns/empty", "{'title': 'Still none'}");
        create(
                "sales",
                "{'id': 'late', 'title': 'Late', 'currency': 'CNY', 'items': [{'sku': 'cap', 'price': 1, 'stock': 4}]}");
        send("POST", "/sales/spring-drop/pause", "{}");

        restoreAndCompare(
                backup,
                List.of(
                        "SELECT * FROM products ORDER BY sku",
                        "SELECT * FROM campaigns",
                        "SELECT id, phase, version, order_key, starts_at FROM sales ORDER BY id",
                        "SELECT * FROM sale_items ORDER BY sale_id, sku",
                        "SELECT * FROM sale_requests ORDER BY sale_id",
                        "SELECT * FROM adjustments ORDER BY sale_id",
                        "SELECT * FROM changes WHERE action <> 'sale.recovered' ORDER BY seq",
                        "SELECT * FROM losses WHERE sale_id IN ('late', 'spring-drop')"));
    }

    @Test
    void blocksCodesAndListChangesComeBackAndKafkaShowsNoCode() throws SQLException {
        send("POST", "/lists/invited/codes", "{'code': 'USED-BY-ANN'}");
        send("POST", "/lists/invited/codes", "{'code': 'WITHDRAWN'}");
        send("PATCH", "/sales/spring-drop", "{'audience': 'invited'}");
        send("PUT", "/lists/blocked/buyers?buyerId=pardoned", "");
        Backup backup = backup();

        assertThat(redeem("ann", "used by ann")).isEqualTo(204);
        send("DELETE", "/lists/invited/codes?code=WITHDRAWN", "");
        send("POST", "/lists/later/codes", "{'count': 3000}");
        send("PUT", "/lists/later/buyers?buyerId=bob", "");
        send("PUT", "/lists/blocked/buyers?buyerId=mallory", "");
        send("DELETE", "/lists/blocked/buyers?buyerId=pardoned", "");
        lists.block(List.of("bot-1", "bot-2"), STAFF);

        restoreAndCompare(
                backup,
                List.of(
                        "SELECT * FROM codes ORDER BY seq",
                        "SELECT * FROM code_requests ORDER BY seq",
                        "SELECT * FROM redeemers ORDER BY list, buyer_id",
                        "SELECT * FROM lists ORDER BY name",
                        "SELECT m.* FROM lists JOIN list_members m USING (version) ORDER BY version, buyer_id",
                        "SELECT c.* FROM lists JOIN list_changes c USING (version) ORDER BY version, number",
                        "SELECT * FROM losses WHERE sale_id = 'spring-drop'"));
        assertThat(List.of(redeem("bob", "USED-BY-ANN"), redeem("bob", "WITHDRAWN"), redeem("bot-1", "ANY")))
                .allMatch(status -> status >= 400 && status < 500);
        assertThat(TestKafka.all(Topics.SALES)).isNotEmpty().noneMatch(record -> record.contains("WITHDRAWN"));
        List.of("mallory", "bot-1", "bot-2").forEach(id -> send("DELETE", "/lists/blocked/buyers?buyerId=" + id, ""));
        sql.update("DELETE FROM codes");
    }

    @Test
    void whatABuyerGotAfterTheirErasureStaysAndWhatTheyHadBeforeDoesNotComeBack() throws SQLException {
        send("POST", "/lists/again/codes", "{'code': 'SECOND-LIFE'}");
        send("PATCH", "/sales/spring-drop", "{'audience': 'again'}");
        send("PUT", "/lists/earlier/buyers?buyerId=mallory", "");
        Backup backup = backup();

        send("DELETE", "/buyers?buyerId=mallory", "");
        awaitErasures();
        assertThat(redeem("mallory", "SECOND-LIFE")).isEqualTo(204);
        send("PUT", "/lists/since/buyers?buyerId=mallory", "");

        restoreAndCompare(backup, List.of("SELECT * FROM redeemers"));
        awaitErasures();
        assertThat(lists.listsWith("mallory")).containsExactly("again", "since");
        assertThat(sql.queryForList("SELECT subject FROM changes WHERE detail = 'mallory'", String.class))
                .containsExactly("since");
        sql.update("DELETE FROM codes");
    }

    private void awaitErasures() {
        await().atMost(Duration.ofSeconds(30)).until(() -> {
            // No Redis follows them here.
            sql.update("DELETE FROM list_changes");
            return sql.queryForList("SELECT 1 FROM erasures WHERE buyer_id IS NOT NULL")
                    .isEmpty();
        });
    }

    @Test
    void anUploadIsANamedLossAndTheChangesAfterItHold() throws SQLException {
        Backup backup = backup();

        operator("buyerId\nann\n")
                .contentType("text/csv")
                .put("/admin/v1/lists/uploaded")
                .then()
                .statusCode(200);
        send("PUT", "/lists/uploaded/buyers?buyerId=bob", "");
        send("PATCH", "/sales/spring-drop", "{'audience': 'uploaded'}");
        long inRedis = lists.get("uploaded").version();

        restoreAndCompare(backup, List.of("SELECT audience FROM sales"));
        assertThat(List.of("ann", "bob")).map(id -> lists.has("uploaded", id)).containsExactly(false, true);
        assertThat(lists.get("uploaded").version()).isNotEqualTo(inRedis);
        assertThat(lossesAndPhase()).containsExactly("AUDIENCE_CHANGED PAUSED");
        assertThat(sql.queryForList("SELECT subject FROM changes WHERE action = 'list.upload_lost'", String.class))
                .containsExactly("uploaded");
    }

    @Test
    void aVoidThatALatePurchaseHasOpenedAgainDoesNotComeBackFinished() throws SQLException {
        sql.update("""
                INSERT INTO voids (sale_id, idempotency_key, body, up_to, list_version, finished)
                VALUES ('spring-drop', 'k', '{}', '2999-01-01', 0, TRUE)""");
        Backup backup = backup();

        TestKafka.send(Topics.PURCHASES, "spring-drop/late", """
                {"orderId": "spring-drop_00000000000000000000fade", "saleId": "spring-drop", "buyerId": "late",
                 "sku": "shoe-42", "quantity": 1, "unitPrice": 129900, "currency": "CNY", "metadata": {},
                 "createdAt": "2026-01-01T00:00:00Z", "test": false, "shard": 0, "generation": 1}""");
        TestKafka.await(Topics.VERDICTS, "spring-drop/late", 1);

        // With no body, the void cannot finish by itself.
        restoreAndCompare(backup, List.of("SELECT finished FROM voids", "SELECT taken FROM sale_items ORDER BY sku"));
        assertThat(sql.queryForList("SELECT finished FROM voids", Boolean.class))
                .containsExactly(false);
    }

    /** As a backup from before the upgrade has, which gets a key of its own when it is migrated. */
    @Test
    void aBackupWithAnotherKeyReadsOnByTheInternalSecret() throws SQLException {
        Backup backup = backup();
        backup.tables().get("journal_head").get(0).set(2, "00".repeat(32));

        send("PATCH", "/products/shoe-42", "{'name': 'Runner'}");

        restoreAndCompare(backup, List.of("SELECT * FROM products", "SELECT * FROM losses WHERE kind LIKE '%GONE'"));
    }

    @Test
    void changesThatNoKeyFitsAreANamedLoss() throws SQLException {
        Backup backup = backup();
        long head = sql.queryForObject("SELECT number FROM journal_head", Long.class);
        String unknown = "A".repeat(64);

        TestKafka.send(Topics.SALES, "sales", """
                {"tag": "changes", "value": {"after": %d, "upTo": %d, "key": "%s", "changes": "%s"}}""".formatted(head, head + 1, unknown, unknown));

        restoreAndCompare(backup, List.of("SELECT * FROM products"));
        assertThat(lossesAndPhase()).containsExactly("LEDGER_RECORDS_GONE PAUSED");
    }

    private List<String> lossesAndPhase() {
        return sql.queryForList("SELECT CONCAT(kind, ' ', phase) FROM losses JOIN sales ON id = sale_id", String.class);
    }

    private static void send(String method, String path, String json) {
        Response answer =
                operator(json).header("Idempotency-Key", UUID.randomUUID()).request(method, "/admin/v1" + path);
        assertThat(answer.statusCode()).as(answer.asString()).isLessThan(300);
    }

    private static int redeem(String buyer, String code) {
        Call call = Call.ofBuyer(
                "spring-drop", new VerifiedBuyer(buyer, BuyerRisk.GOOD, false, null), Json.bytes(Map.of("code", code)));
        return operator("{}")
                .body(Json.text(List.of(call)))
                .post("/internal/v1/redemptions")
                .jsonPath()
                .getInt("[0].status");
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
        TestKafka.send(Topics.SALES, "sales", "{}");
        await().until(() -> !old.equals(sql.queryForList("SELECT number FROM write_checkpoint", Long.class)));
        return Backup.of(requireNonNull(sql.getDataSource()));
    }
}
