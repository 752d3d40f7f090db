package io.seckill.orders.payment;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.seckill.orders.OrderTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaymentsTest extends OrderTest {
    @Test
    void tenReportsOfOnePaymentAtOnceAreOnePaymentAndOneEvent() {
        String order = awaitingPayment();

        assertThat(atOnce(10, n -> pay(order, "p", 100).jsonPath().getString("outcome")))
                .containsOnly("APPLIED");

        assertThat(outcomes(order)).containsExactly("APPLIED");
        assertThat(eventTypes(order)).containsExactly("order.paid");
    }

    @Test
    void ofTenDifferentPaymentsAtOnceOnePaysAndNineAreOwed() {
        String order = awaitingPayment();

        assertThat(atOnce(10, n -> pay(order, "p" + n, 100).jsonPath().getString("outcome")))
                .containsOnlyOnce("APPLIED");

        assertThat(get("x", "/admin/v1/payments?outcome=REFUND_DUE").jsonPath().getList("items.reason"))
                .hasSize(9)
                .containsOnly("ALREADY_PAID");
    }

    @Test
    void aWrongAmountOrCurrencyIsOwedAndTheOrderCanStillBePaid() {
        String order = awaitingPayment();

        pay(order, "short", 99);
        post("/admin/v1/orders/" + order + "/payments", "{'reference': 'yen', 'amount': 100, 'currency': 'JPY'}");
        pay(order, "right", 100);

        assertThat(outcomes(order)).containsExactly("REFUND_DUE", "REFUND_DUE", "APPLIED");
        assertThat(eventTypes(order)).containsExactly("payment.refund_due", "payment.refund_due", "order.paid");
    }

    @Test
    void aReferenceBelongsToOneOrderAndAmountByteForByte() {
        List<String> orders = List.of(awaitingPayment(), awaitingPayment(), awaitingPayment());

        assertThat(atOnce(3, n -> pay(orders.get(n), "ref", 100).statusCode()))
                .containsExactlyInAnyOrder(200, 422, 422);
        assertThat(orders.stream().map(order -> pay(order, "ref", 101).statusCode()))
                .containsOnly(422);
        assertThat(Stream.of("REF", "ref ")
                        .map(reference -> pay(orders.get(0), reference, 100).statusCode()))
                .containsOnly(200);
        assertThat(sql.queryForObject("SELECT COUNT(*) FROM payments", Integer.class))
                .isEqualTo(3);
    }

    @Test
    void beforeTheVerdictPaymentAndCancelAreToBeRepeated() {
        assertThat(Stream.of(pay(ALICES_ORDER, "p", 129900), cancel(ALICES_ORDER))
                        .map(Response::statusCode))
                .containsOnly(503);
        assertThat(pay("spring-drop_" + "0".repeat(24), "p", 1).statusCode()).isEqualTo(404);
        assertThat(sql.queryForObject("SELECT COUNT(*) FROM payments", Integer.class))
                .isZero();
    }

    @Test
    void onlyRefundingTheAppliedPaymentChangesTheOrderAndOnlyOnce() {
        String order = awaitingPayment();
        pay(order, "first", 100);
        pay(order, "second", 100);

        assertThat(refund(order, "second", true).jsonPath().getString("status")).isEqualTo("PAID");
        assertThat(atOnce(4, n -> refund(order, "first", false).jsonPath().getString("status")))
                .containsOnly("REFUNDED");

        assertThat(refund(awaitingPayment(), "first", false).statusCode()).isEqualTo(404);
        assertThat(outcomes(order)).containsExactly("REFUNDED", "REFUNDED");
        assertThat(eventTypes(order)).containsExactly("order.paid", "payment.refund_due", "order.refunded");
        assertThat(pay(order, "first", 100).jsonPath().getString("outcome")).isEqualTo("REFUNDED");
    }

    @Test
    void theAmountLessItsExtrasMustBeTheTotalAndTheFee() {
        String order = awaitingPayment();
        sql.update("UPDATE orders SET shipping_fee = 20");
        String path = "/admin/v1/orders/" + order + "/payments";

        pay(order, "without the fee", 100);
        post(path, "{'reference': 'taxed', 'amount': 134, 'extras': 14, 'currency': 'cny'}");

        assertThat(outcomes(order)).containsExactly("REFUND_DUE", "APPLIED");
        assertThat(post(path, "{'reference': 'taxed', 'amount': 134, 'extras': 14, 'currency': 'CNY'}")
                        .statusCode())
                .isEqualTo(200);
        assertThat(pay(order, "taxed", 134).statusCode()).isEqualTo(422);
        assertThat(get("x", "/internal/v1/sales/s/payment-mismatches")
                        .jsonPath()
                        .getList("atOdds"))
                .isEmpty();
    }

    @Test
    void aTestPaymentPaysOnlyAWaitingOrderOfATestSale() {
        String real = awaitingPayment();
        String test = awaitingPayment();
        String cancelled = awaitingPayment();
        cancel(cancelled);
        sql.update("UPDATE orders SET test = TRUE WHERE id <> ?", real);

        assertThat(Stream.of(real, test, test, cancelled)
                        .map(order -> post("/api/v1/orders/" + order + "/test-payment", "")
                                .statusCode()))
                .containsExactly(403, 200, 200, 409);
        assertThat(cancel(test).statusCode()).isEqualTo(409);
        assertThat(as("bob").post("/api/v1/orders/" + test + "/test-payment").statusCode())
                .isEqualTo(404);
        assertThat(outcomes(test)).containsExactly("APPLIED");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'amount': -1, 'currency': 'CNY'",
                "'amount': 1.5, 'currency': 'CNY'",
                "'amount': 100, 'currency': 'yuan'",
                "'amount': 100, 'extras': 101, 'currency': 'CNY'",
                "'amount': 100, 'extras': -1, 'currency': 'CNY'",
                "'amount': 100",
                "'amount': 100, 'currency': 'CNY', 'paidAt': '2027-01-01T00:00:00'"
            })
    void aBadReportChangesNothing(String fields) {
        String order = awaitingPayment();

        assertThat(post("/admin/v1/orders/" + order + "/payments", "{'reference': 'p', " + fields + "}")
                        .statusCode())
                .isEqualTo(400);
        assertThat(outcomes(order)).isEmpty();
    }

    private static Response refund(String order, String reference, boolean restock) {
        return post(
                "/admin/v1/orders/" + order + "/refunds",
                "{'paymentReference': '%s', 'restock': %s}".formatted(reference, restock));
    }

    private static List<String> outcomes(String order) {
        return get("x", "/admin/v1/orders/" + order).jsonPath().getList("payments.outcome");
    }
}
