package io.seckill.stock;

import static org.awaitility.Awaitility.await;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.event.Topics;
import io.seckill.fixture.contracts.Stubs;
import io.seckill.fixture.contracts.TestKafka;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;

/** The state that this service's contracts assume. Its events come from the other services' contracts. */
public abstract class ContractBase extends StockTest {
    @BeforeEach
    void state(TestInfo test) {
        String name = test.getDisplayName();
        boolean beforeFirstLoad = name.contains("gives_a_new_generation");
        sql.update(
                "UPDATE sales SET last_generation = ?, generation = ?, order_key = ?",
                beforeFirstLoad ? 1 : 2,
                beforeFirstLoad ? 0 : 2,
                "0123456789abcdef".repeat(4));
        sql.update("DELETE FROM lists WHERE name <> 'blocked'");
        List.of("list_members", "list_changes").forEach(table -> sql.update("DELETE FROM " + table));
        sql.update("UPDATE lists SET size = 0, changes = 0");
        operator("")
                .put("/admin/v1/lists/blocked/buyers?buyerId=mallory")
                .then()
                .statusCode(200);
        if (name.contains("closing")) {
            sql.update("UPDATE sales SET phase = 'CLOSING'");
        }
        if (name.contains("campaign") || name.contains("raffle")) {
            aRaffleInACampaign(name.contains("drawn"));
        }
        if (name.contains("after_a_join")) {
            TicketChange ticket = new TicketChange(
                    "spring-drop",
                    "alice",
                    1,
                    TicketChange.State.WAITING,
                    "shoe-43",
                    1,
                    "10000000000000001",
                    "cfeb1a2a586036e10691f5d2",
                    0,
                    0,
                    null,
                    null,
                    2,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null);
            TestKafka.send(Topics.TICKETS, ticket.eventKey(), Json.text(ticket));
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> sql.queryForObject("SELECT tickets FROM sales", Integer.class) == 1);
        }
        if (name.contains("after_a_release")) {
            aliceBuysTheLastUnit();
            Stubs.of("order-service").publish("release");
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> sql.queryForObject("SELECT releases FROM sales", Integer.class) == 1);
        }
    }

    private void aRaffleInACampaign(boolean drawn) {
        create("campaigns", "{'id': 'week', 'title': 'Week', 'limitPerBuyer': 1}");
        create("sales", """
                {'id': 'lucky', 'title': 'Raffle', 'mode': 'RAFFLE', 'campaignId': 'week', 'currency': 'CNY', 'beacon': {'source': 'NONE'},
                 'startsAt': '2999-01-01T00:00:00Z', 'items': [{'sku': 'shoe-42', 'price': 1}]}""");
        if (drawn) {
            sql.update("""
                    INSERT INTO tickets (sale_id, buyer_id, version, state, sku, quantity, place, order_hash, abandoned_tokens, expiry, generation, entry_id, weight)
                    VALUES ('lucky', 'alice', 1, 'WAITING', 'shoe-42', 1, '20123456789abcdef', 'cfeb1a2a586036e10691f5d2', 0, 0, 1, '0123456789abcdef', 3)""");
            operator("").post("/internal/v1/sales/lucky/draw/sealing").then().statusCode(204);
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> operator("")
                            .get("/api/v1/sales/lucky/draw")
                            .jsonPath()
                            .getString("status")
                            .equals("DRAWN"));
        }
    }

    protected void aliceBuysTheLastUnit() {
        Stubs.of("seckill-service").publish("purchase");
        await().atMost(Duration.ofSeconds(60))
                .until(() ->
                        sql.queryForObject("SELECT COUNT(*) FROM holds WHERE buyer_id = 'alice'", Integer.class) == 1);
    }

    protected void carolBuysItToo() {
        aliceBuysTheLastUnit();
        Purchase purchase = new Purchase(
                "spring-drop_" + "c".repeat(24),
                "spring-drop",
                "carol",
                "shoe-43",
                1,
                129900,
                "CNY",
                Instant.parse("2026-03-01T02:00:00.123Z"),
                Map.of("address", "work"),
                false,
                0,
                2,
                null,
                null,
                null,
                null);
        TestKafka.send(Topics.PURCHASES, purchase.eventKey(), Json.text(purchase));
    }
}
