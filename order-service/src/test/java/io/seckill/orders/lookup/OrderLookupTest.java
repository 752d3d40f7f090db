package io.seckill.orders.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.seckill.orders.OrderTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrderLookupTest extends OrderTest {
    @Test
    void anOrderThatIsNotStoredYetComesFromSeckillService() {
        JsonPath order = get("alice", "/api/v1/orders/" + ALICES_ORDER).jsonPath();

        assertThat(order.getString("status")).isEqualTo("ACCEPTED");
        assertThat(order.getString("metadata.address")).isEqualTo("home");
        assertThat(sql.queryForObject("SELECT COUNT(*) FROM orders", Integer.class))
                .isZero();
    }

    @Test
    void anotherBuyersOrderAndAnUnknownOneAreNotFound() {
        assertThat(get("Alice", "/api/v1/orders/" + ALICES_ORDER).statusCode()).isEqualTo(404);
        assertThat(get("alice", "/api/v1/orders/spring-drop_" + "0".repeat(24)).statusCode())
                .isEqualTo(404);
        assertThat(get("alice", "/api/v1/orders/nonsense").statusCode()).isEqualTo(404);
    }

    @Test
    void aBuyerSeesTheMoneyThatIsOwedBackAndNothingElseOfThePayments() {
        String late = awaitingPayment();
        String paid = awaitingPayment();
        cancel(late);
        pay(late, "too-late", 100);
        pay(paid, "too-little", 99);
        assertThat(get("alice", "/api/v1/orders/" + paid).jsonPath().getList("unappliedPayments.reason"))
                .containsExactly("WRONG_AMOUNT");
        pay(paid, "right", 100);
        post("/admin/v1/orders/" + paid + "/refunds", "{'paymentReference': 'too-little'}");

        assertThat(get("alice", "/api/v1/orders").jsonPath().getList("items.unappliedPayments"))
                .containsExactly(
                        List.of(Map.of(
                                "amount",
                                100,
                                "currency",
                                "CNY",
                                "outcome",
                                "REFUND_DUE",
                                "reason",
                                "LATE",
                                "refund",
                                "OWED")),
                        List.of(Map.of(
                                "amount",
                                99,
                                "currency",
                                "CNY",
                                "outcome",
                                "REFUNDED",
                                "reason",
                                "WRONG_AMOUNT",
                                "refund",
                                "BACK")));
    }

    @Test
    void ordersWithEqualTimesArePagedOnceEachWhileMoreArrive() {
        List<String> ids = IntStream.range(0, 250).mapToObj(this::insert).toList();

        List<String> seen = new ArrayList<>();
        String cursor = "";
        for (int more = 250; cursor != null; more++) {
            JsonPath page = get("x", "/admin/v1/orders?saleId=s&status=PAID&limit=60&cursor=" + cursor)
                    .jsonPath();
            seen.addAll(page.getList("items.id"));
            cursor = page.getString("next");
            insert(more);
        }

        assertThat(seen).doesNotHaveDuplicates().containsAll(ids);
        assertThat(get("b7", "/api/v1/orders").jsonPath().getList("items.id")).containsExactly(ids.get(7));
        assertThat(get("x", "/admin/v1/orders?buyerId=b8").jsonPath().getList("items.id"))
                .containsExactly(ids.get(8));
        assertThat(get("x", "/admin/v1/orders?status=REJECTED").jsonPath().getList("items"))
                .isEmpty();
        assertThat(get("x", "/admin/v1/orders?saleId=S").jsonPath().getList("items"))
                .isEmpty();
    }

    private String insert(int n) {
        String id = "s_%024x".formatted(1_000 - n);
        sql.update("""
                INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, metadata, test)
                VALUES (?, 's', ?, 'k', 1, 1, 'CNY', 'PAID', '2026-01-01', '{}', FALSE)""", id, "b" + n);
        return id;
    }
}
