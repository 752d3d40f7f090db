package io.seckill.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderLifeIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void afterASellOutOneCancelPutsTheUnitOnOfferAtEveryGateway() {
        String sale = api.sale("", 1);
        for (String buyer : List.of("first", "second", "third")) {
            String order = api.buyWhenOffered(sale, buyer, "k");
            stack.awaitShields(sale, "SOLD_OUT");

            assertThat(Stream.of(api.cancel(buyer, order), api.cancel(buyer, order))
                            .map(Answer::word))
                    .containsOnly("CANCELLED");

            await().atMost(Stack.PATIENCE)
                    .untilAsserted(() -> assertThat(Crowd.of(
                                    2,
                                    1,
                                    n -> api.buy(sale, UUID.randomUUID().toString(), "k", "{'expectedPrice': 1}")))
                            .extracting(Answer::word)
                            .containsOnly("PRICE_CHANGED"));
            assertThat(api.buyPatiently(sale, buyer, "k", "").orderId()).isEqualTo(order);
        }
    }

    @Test
    void aPaymentForAnExpiredOrderIsOwedOnceAndTheNextBuyerKeepsTheUnit() {
        String sale = api.sale("", 1);
        String late = api.buyPatiently(sale, "late", "k", "").orderId();
        stack.settledOrders(sale, 1);
        stack.orderDb.update("UPDATE orders SET expires_at = UTC_TIMESTAMP() WHERE id = ?", late);
        String next = api.buyWhenOffered(sale, "next", "k");

        assertThat(Crowd.of(3, 3, n -> api.pay(late, sale, 100)))
                .map(answer -> answer.text("outcome"))
                .containsOnly("REFUND_DUE");

        assertThat(stack.settledOrders(sale, 2)).isEqualTo(Map.of(late, "EXPIRED", next, "AWAITING_PAYMENT"));
        assertThat(api.asOperator("/payments?outcome=REFUND_DUE&saleId=" + sale)
                        .json()
                        .findValuesAsText("reason"))
                .containsExactly("LATE");
        assertThat(api.cancel("late", late).word()).isEqualTo("CONFLICT");
    }

    @Test
    void onlyARefundWithRestockGivesBackTheUnitAndTheLimit() {
        String sale = api.sale("", 2);
        for (String buyer : List.of("kept", "restocked")) {
            String order = api.buyPatiently(sale, buyer, "k", "").orderId();
            api.pay(order, order, 100);
            assertThat(api.send(api.post(
                                    "/admin/v1/orders/" + order + "/refunds",
                                    Stack.SHOP_KEY,
                                    "{'paymentReference': '%s', 'restock': %s}"
                                            .formatted(order, buyer.equals("restocked"))))
                            .word())
                    .isEqualTo("REFUNDED");
        }

        JsonNode item = api.settledAudit(sale).at("/items/0");
        assertThat(Stream.of("available", "held", "sold")
                        .map(count -> item.get(count).asInt()))
                .containsExactly(1, 0, 1);
        assertThat(api.buyPatiently(sale, "kept", "again", "").word()).isEqualTo("LIMIT_REACHED");
        assertThat(api.buyPatiently(sale, "restocked", "again", "").word()).isEqualTo("ACCEPTED");
        assertThat(api.buyPatiently(sale, "third", "k", "").word()).isEqualTo("SOLD_OUT");
    }

    @Test
    void aBuyerWhoHasLetTooManyGoIsRefusedForGood() {
        String sale = api.sale("'abandonLimit': 2, 'paymentSeconds': 1, 'graceSeconds': 0", 5);
        api.buyWhenOffered(sale, "fickle", "1");
        api.buyWhenOffered(sale, "fickle", "2");
        await().atMost(Stack.PATIENCE).until(() -> stack.orderCount(sale, "EXPIRED") == 2);
        api.settledAudit(sale);

        Answer refusal = api.buyPatiently(sale, "fickle", "3", "");
        assertThat(refusal.word()).isEqualTo("LIMIT_REACHED");
        assertThat(refusal.json().get("orderIds")).hasSize(2);
    }

    @Test
    void supportStatsAndExportTellWhatHappened() {
        String sale = api.sale("'test': true", 1);
        String buyer = "=张三/;a%2F\\..";
        String order = api.buyPatiently(sale, buyer, "k", "").orderId();
        stack.settledOrders(sale, 1);
        assertThat(api.send(api.post("/api/v1/orders/" + order + "/test-payment", api.token(buyer), ""))
                        .word())
                .isEqualTo("PAID");
        assertThat(api.send(api.post("/admin/v1/orders/" + order + "/payments", Stack.VIEWER_KEY, "{}"))
                        .word())
                .isEqualTo("FORBIDDEN");
        Crowd.of(20, 2, n -> api.buy(sale, "loser" + n, "k", ""));

        JsonNode story = api.asOperator("/sales/" + sale + "/buyers/" + URLEncoder.encode(buyer, UTF_8))
                .json();
        assertThat(Stream.of("/buyerId", "/orders/0/id", "/orders/0/payments/0/outcome", "/timeline/0/action")
                        .map(field -> story.at(field).asText()))
                .containsExactly(buyer, order, "APPLIED", "sale.created");
        await().atMost(Stack.PATIENCE).untilAsserted(() -> {
            JsonNode stats = api.asOperator("/sales/" + sale + "/stats").json();
            assertThat(Stream.of("/refusals/SOLD_OUT", "/accepted", "/orders", "/paid", "/revenue", "/backlog")
                            .map(field -> stats.at(field).asInt()))
                    .containsExactly(20, 1, 1, 1, 100, 0);
        });
        assertThat(Api.exchange(api.request("/admin/v1/orders.csv?saleId=" + sale, Stack.VIEWER_KEY))
                        .body()
                        .lines()
                        .skip(1))
                .singleElement()
                .asString()
                .startsWith(order + "," + sale + ",'" + buyer + "," + sale + "-0,1,1.00,1.00,CNY,PAID,");
    }

    @Test
    void aBrokenExportIsBrokenAtTheGatewayToo() {
        stack.orderDb.update(
                "INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, metadata, test) VALUES "
                        + IntStream.range(0, 2_001)
                                .mapToObj(n ->
                                        "('broken_%024x', 'broken', 'b', 'k', 1, 1, 'CNY', '%s', '2026-01-01', '{}', FALSE)"
                                                .formatted(n, n < 2_000 ? "PAID" : "UNREADABLE"))
                                .collect(Collectors.joining(",")));
        try {
            assertThatThrownBy(() -> Api.exchange(api.request("/admin/v1/orders.csv?saleId=broken", api.operatorKey)))
                    .isInstanceOf(UncheckedIOException.class);
        } finally {
            stack.orderDb.update("DELETE FROM orders WHERE sale_id = 'broken'");
        }
    }

    @Test
    void anOperatorCanListAndReplayADeadLetter() {
        String key = UUID.randomUUID().toString();
        stack.broker.send("seckill.releases.v1", key, "not json");
        Callable<List<JsonNode>> letters = () -> api.asOperator("/dead-letters?limit=1000")
                .json()
                .path("items")
                .valueStream()
                .filter(letter -> letter.path("key").asText().equals(key))
                .toList();
        JsonNode letter = await().atMost(Stack.PATIENCE)
                .until(letters, found -> !found.isEmpty())
                .get(0);
        assertThat(Stream.of("topic", "consumer", "value")
                        .map(field -> letter.get(field).asText()))
                .containsExactly("seckill.releases.v1", "seckill-stock", "not json");

        assertThat(api.change("/dead-letters/" + letter.get("id").asText() + "/replay", "")
                        .status())
                .isEqualTo(202);

        await().atMost(Stack.PATIENCE).until(letters, found -> found.size() > 1);
        JsonNode first = api.asOperator("/dead-letters?limit=1").json();
        assertThat(api.asOperator("/dead-letters?limit=1&cursor="
                                + first.get("next").asText())
                        .json()
                        .at("/items/0"))
                .isEqualTo(api.asOperator("/dead-letters?limit=2").json().at("/items/1"));
    }
}
