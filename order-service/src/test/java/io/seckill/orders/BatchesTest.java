package io.seckill.orders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.path.json.JsonPath;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

/** A call in a batch is answered as it would be alone, or is handed back with nothing changed. */
class BatchesTest extends OrderTest {
    private static final String UNKNOWN = "s_" + "f".repeat(24);

    @Test
    void aBatchChangesEachOrderOnceAndHandsBackWhatWouldHaveToWait() {
        String first = awaitingPayment();
        String second = awaitingPayment();
        String underpaid = awaitingPayment();
        String cancelled = awaitingPayment();
        cancel(cancelled);

        List<CallAnswer> answers = send(
                "payment-reports",
                report(first, "it's-1", 100),
                report(first, "again", 100),
                report(underpaid, "short", 99),
                Call.ofOperator(second, "backend", "{".getBytes(UTF_8)),
                report(second, "two", 100),
                report(cancelled, "late", 100),
                report(UNKNOWN, "lost", 100));

        assertThat(answers).map(CallAnswer::status).containsExactly(200, 0, 200, 400, 200, 200, 0);
        assertThat(answers.get(0).body()).contains("\"reference\":\"it's-1\"", "\"outcome\":\"APPLIED\"");
        assertThat(answers.get(2).body()).contains("WRONG_AMOUNT");
        assertThat(answers.get(5).body()).contains("LATE");
        assertThat(answers.get(4).body()).isEqualTo(pay(second, "two", 100).asString());
        assertThat(sql.queryForList("SELECT order_id FROM payments WHERE outcome = 'APPLIED'", String.class))
                .containsExactlyInAnyOrder(first, second);
        assertThat(sql.queryForList("SELECT order_id FROM payments WHERE outcome <> 'APPLIED'", String.class))
                .containsExactlyInAnyOrder(underpaid, cancelled);
        assertThat(List.of(eventTypes(first), eventTypes(second))).containsOnly(List.of("order.paid"));
        assertThat(get("x", "/admin/v1/events")
                        .jsonPath()
                        .getList("items.findAll { it.type == 'order.paid' }.payment.reference"))
                .containsExactlyInAnyOrder("it's-1", "two");
    }

    @Test
    void aReferenceThatIsTakenChangesNothingInItsBatch() {
        pay(awaitingPayment(), "taken", 100);
        String innocent = awaitingPayment();

        assertThat(send("payment-reports", report(innocent, "new", 100), report(awaitingPayment(), "taken", 100)))
                .containsOnly(CallAnswer.SEND_ALONE);

        awaitStored(innocent, "AWAITING_PAYMENT");
        assertThat(sql.queryForObject("SELECT COUNT(*) FROM payments", Integer.class))
                .isOne();
    }

    @Test
    void aRepeatedPaymentAndAReusedReferenceAreAnsweredInTheirBatch() {
        String paid = awaitingPayment();
        String other = awaitingPayment();
        pay(paid, "one", 100);
        pay(other, "two", 100);

        assertThat(send(
                        "payment-reports",
                        report(paid, "one", 100),
                        report(other, "one", 100),
                        report(awaitingPayment(), "new", 100)))
                .map(CallAnswer::status)
                .containsExactly(200, 422, 200);
        assertThat(sql.queryForList("SELECT reference FROM payments", String.class))
                .containsExactlyInAnyOrder("one", "two", "new");
    }

    @ParameterizedTest
    @ValueSource(strings = {"payment-reports", "test-payments", "cancels"})
    void aLockedOrUnknownOrderHoldsUpNoOtherAndItsCallWaitsAlone(
            String route, @Autowired TransactionTemplate transaction) {
        String locked = awaitingPayment();
        String free = awaitingPayment();
        sql.update("UPDATE orders SET test = TRUE");
        Call[] calls = Stream.of(locked, UNKNOWN, free)
                .map(order -> route.equals("payment-reports") ? report(order, order, 100) : by("alice", order, ""))
                .toArray(Call[]::new);

        CompletableFuture<List<CallAnswer>> alone = transaction.execute(status -> {
            sql.queryForList("SELECT seq FROM orders WHERE id = ? FOR UPDATE", locked);
            var waiting = CompletableFuture.supplyAsync(() -> send(route + "?alone=true", calls[0]));
            assertThat(send(route, calls)).map(CallAnswer::status).containsExactly(0, 0, 200);
            assertThat(waiting).isNotDone();
            return waiting;
        });

        assertThat(alone.join()).map(CallAnswer::status).containsExactly(200);
    }

    @Test
    void ofACancelAndAPaymentAtOnceExactlyOneChangesEachOrder() {
        List<String> orders = Stream.generate(this::awaitingPayment).limit(20).toList();
        Call[] cancels = orders.stream().map(order -> by("alice", order, "")).toArray(Call[]::new);
        Call[] reports = orders.stream().map(order -> report(order, order, 100)).toArray(Call[]::new);

        List<List<CallAnswer>> answers =
                atOnce(2, n -> n == 0 ? send("cancels", cancels) : send("payment-reports", reports));

        assertThat(answers.get(0))
                .zipSatisfy(
                        answers.get(1),
                        (cancel, payment) -> assertThat(cancel.succeeded())
                                .isNotEqualTo(payment.body().contains("APPLIED")));
        // A payment that has come too late is an event of its own.
        assertThat(sql.queryForList("""
                        SELECT version - (SELECT COUNT(*) FROM payments WHERE order_id = id AND reason = 'LATE')
                        FROM orders""", Integer.class)).containsOnly(2);
    }

    @ParameterizedTest
    @CsvSource({"cancels, cancel, order.cancelled", "test-payments, test-payment, order.paid"})
    void onlyItsBuyerChangesAnOrderAndOnlyOnce(String batch, String route, String event) {
        String order = awaitingPayment();
        sql.update("UPDATE orders SET test = TRUE");

        List<CallAnswer> answers = send(
                batch,
                by("bob", order, ""),
                by("alice", order, "{\"x\": 1}"),
                by("alice", order, ""),
                by("alice", order, ""));

        assertThat(answers).map(CallAnswer::status).containsExactly(404, 400, 200, 0);
        assertThat(answers.get(2).body())
                .isEqualTo(post("/api/v1/orders/" + order + "/" + route, "").asString());
        assertThat(eventTypes(order)).containsExactly(event);
    }

    @Test
    void aRealOrderTakesNoTestPayment() {
        assertThat(send("test-payments", by("alice", awaitingPayment(), "")))
                .map(CallAnswer::status)
                .containsExactly(403);
    }

    @Test
    void aCheckoutAtAProviderThatIsNotSetUpIsRefused() {
        post("/api/v1/orders/" + awaitingPayment() + "/checkout", "{'provider': 'stripe'}")
                .then()
                .statusCode(400)
                .body("field", equalTo("provider"));
    }

    @Test
    void onlyItsBuyerReadsAnOrder() {
        String order = awaitingPayment();
        pay(order, "short", 99);
        sql.update("UPDATE orders SET metadata = '{\"address\": \"home\"}'");

        List<CallAnswer> answers =
                send("order-reads", by("alice", order, ""), by("bob", order, ""), by("alice", UNKNOWN, ""));

        assertThat(answers).map(CallAnswer::status).containsExactly(200, 404, 0);
        assertThat(send("order-reads?alone=true", by("alice", order, ""))).containsExactly(answers.get(0));
        assertThat(send("order-reads?alone=true", by("bob", order, ""))).containsExactly(answers.get(1));
        assertThat(JsonPath.from(answers.get(0).body()).<String, Object>getMap(""))
                .containsEntry("id", order)
                .containsEntry("status", "AWAITING_PAYMENT")
                .containsEntry("total", 100)
                .containsEntry("metadata", Map.of("address", "home"));
    }

    @Test
    void eachOrderOfABatchGetsItsOwnAddressAndOneEvent() {
        String first = awaitingPayment();
        String second = awaitingPayment();
        String cancelled = awaitingPayment();
        cancel(cancelled);
        String address = "{\"name\": \"%s\", \"country\": \"CN\", \"line1\": \"Lane\"}";
        shipsToChinaAndGermany();
        assertThat(send("addresses?alone=true", by("alice", cancelled, address.formatted("Late"))))
                .map(CallAnswer::status)
                .containsExactly(409);
        String elsewhere = awaitingPayment();
        sql.update("UPDATE orders SET sale_id = 'not-read-yet' WHERE id = ?", elsewhere);

        List<CallAnswer> answers = send(
                "addresses",
                by("alice", first, address.formatted("O'Hara")),
                by("alice", first, address.formatted("Again")),
                by("bob", second, address.formatted("Bob")),
                by("alice", second, address.formatted("张三 🧢")),
                by("alice", cancelled, address.formatted("Late")),
                by("alice", second, "{}"),
                by("alice", elsewhere, address.formatted("Waits")));

        assertThat(answers).map(CallAnswer::status).containsExactly(200, 0, 404, 200, 409, 400, 0);
        assertThat(List.of(first, second, cancelled))
                .map(order -> get("alice", "/api/v1/orders/" + order).jsonPath().getString("address.name"))
                .containsExactly("O'Hara", "张三 🧢", null);
        assertThat(answers.get(3).body()).contains("张三", "\"version\":2");
        assertThat(List.of(first, second))
                .map(order -> eventTypes(order, "&types=order.addressed"))
                .containsOnly(List.of("order.addressed"));
    }

    @Test
    void buyersWhoAskAlikeEachGetTheirOwnPageAndLongListsAreHandedBack() {
        List<String> orders = List.of(awaitingPayment(), awaitingPayment(), awaitingPayment());
        sql.update("UPDATE orders SET buyer_id = 'bob' WHERE id = ?", orders.get(1));
        Call[] calls = {
            listOf("alice", "limit", "1"),
            listOf("bob", "limit", "1"),
            listOf("nobody", "limit", "1"),
            listOf("alice", "status", "PAID"),
            listOf("alice", "limit", "0"),
            listOf("alice", "limit", "1")
        };

        List<CallAnswer> answers = send("order-lists", calls);

        assertThat(answers).map(CallAnswer::status).containsExactly(200, 200, 200, 200, 400, 0);
        assertThat(answers.subList(0, 4))
                .map(answer -> JsonPath.from(answer.body()).<String>getList("items.id"))
                .containsExactly(List.of(orders.get(0)), List.of(orders.get(1)), List.of(), List.of());
        assertThat(send("order-lists?alone=true", calls[0])).containsExactly(answers.get(0));

        sql.update("""
                INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, metadata, test, version)
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
                SELECT CONCAT('many_', LPAD(i, 24, '0')), 'many', 'alice', 'k', 1, 1, 'CNY', 'EXPIRED', '2026-01-01', '{}', FALSE, 1 FROM n""");
        assertThat(send("order-lists", calls[0])).containsExactly(CallAnswer.SEND_ALONE);
        assertThat(send("order-lists?alone=true", calls[0])).containsExactly(answers.get(0));
    }

    private static Call listOf(String buyer, String parameter, String value) {
        return Call.ofList(
                "", new VerifiedBuyer(buyer, BuyerRisk.GOOD, false, null), Map.of(parameter, List.of(value)));
    }

    private static Call report(String order, String reference, long amount) {
        return Call.ofOperator(
                order,
                "backend",
                Json.bytes(Map.of(
                        "reference",
                        reference,
                        "amount",
                        amount,
                        "currency",
                        "CNY",
                        "paidAt",
                        "2027-03-01T10:00:00.1239+08:00")));
    }

    private static Call by(String buyer, String order, String body) {
        return Call.ofBuyer(order, new VerifiedBuyer(buyer, BuyerRisk.GOOD, false, null), body.getBytes(UTF_8));
    }

    private static List<CallAnswer> send(String route, Call... calls) {
        return AsGateway.answersIn(AsGateway.send(route, calls));
    }
}
