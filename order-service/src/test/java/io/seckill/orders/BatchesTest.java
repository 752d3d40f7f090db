package io.seckill.orders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

/** A call in a batch is answered as its own route would, or is handed back with nothing changed. */
class BatchesTest extends OrderTest {
    private static final String UNKNOWN = "s_" + "f".repeat(24);

    @Test
    void aBatchPaysEachOrderOnceAndHandsBackAllElse() {
        String first = awaitingPayment();
        String second = awaitingPayment();
        String cancelled = awaitingPayment();
        cancel(cancelled);

        List<CallAnswer> answers = send(
                "payment-reports",
                report(first, "it's-1", 100),
                report(first, "again", 100),
                report(second, "short", 99),
                Call.ofOperator(second, "backend", "{".getBytes(UTF_8)),
                report(second, "two", 100),
                report(cancelled, "late", 100),
                report(UNKNOWN, "lost", 100));

        assertThat(answers).map(CallAnswer::status).containsExactly(200, 0, 0, 0, 200, 0, 0);
        assertThat(answers.get(4).body()).isEqualTo(pay(second, "two", 100).asString());
        assertThat(sql.queryForList("SELECT order_id FROM payments", String.class))
                .containsExactly(first, second);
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
    void aLockedOrderHoldsUpNoOther(@Autowired TransactionTemplate transaction) {
        String locked = awaitingPayment();
        String free = awaitingPayment();

        transaction.executeWithoutResult(status -> {
            sql.queryForList("SELECT seq FROM orders WHERE id = ? FOR UPDATE", locked);
            assertThat(send("payment-reports", report(locked, "a", 100), report(free, "b", 100)))
                    .map(CallAnswer::status)
                    .containsExactly(0, 200);
        });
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
                        (cancel, payment) -> assertThat(cancel.succeeded()).isNotEqualTo(payment.succeeded()));
        assertThat(sql.queryForList("SELECT version FROM orders", Integer.class))
                .containsOnly(2);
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

        assertThat(answers).map(CallAnswer::status).containsExactly(0, 0, 200, 0);
        assertThat(answers.get(2).body())
                .isEqualTo(post("/api/v1/orders/" + order + "/" + route, "").asString());
        assertThat(eventTypes(order)).containsExactly(event);
    }

    @Test
    void aRealOrderTakesNoTestPayment() {
        assertThat(send("test-payments", by("alice", awaitingPayment(), ""))).containsOnly(CallAnswer.SEND_ALONE);
    }

    @Test
    void onlyItsBuyerReadsAnOrder() {
        String order = awaitingPayment();
        pay(order, "short", 99);

        assertThat(send("order-reads", by("alice", order, ""), by("bob", order, ""), by("alice", UNKNOWN, "")))
                .containsExactly(
                        new CallAnswer(
                                200, get("alice", "/api/v1/orders/" + order).asString()),
                        CallAnswer.SEND_ALONE,
                        CallAnswer.SEND_ALONE);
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
        return List.of(Json.read(
                as("nobody")
                        .contentType("application/json")
                        .body(Json.bytes(calls))
                        .post("/internal/v1/" + route)
                        .asByteArray(),
                CallAnswer[].class));
    }
}
