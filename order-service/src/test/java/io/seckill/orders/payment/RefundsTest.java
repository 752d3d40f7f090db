package io.seckill.orders.payment;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.seckill.common.wire.event.Topics;
import io.seckill.fixture.contracts.TestKafka;
import io.seckill.orders.OrderTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefundsTest extends OrderTest {
    private static final String ALL_TYPES = "&types=order.paid,order.partly_refunded,order.refunded,order.restocked";

    private String order;

    @BeforeEach
    void aPaidOrder() {
        order = awaitingPayment();
        pay(order, "p", 100);
    }

    @Test
    void aPartThatIsReportedTwiceCountsOnceAndTheOrderStaysPaidUntilAllIsBack() {
        assertThat(atOnce(4, n -> state(refund("'amount': 30, 'reference': 'a'"))))
                .containsOnly("PAID 30");
        assertThat(state(refund("'amount': 20, 'reference': 'b'"))).isEqualTo("PAID 50");
        assertThat(eventTypes(order)).as("what a reader of 0.1.0 is told").containsExactly("order.paid");

        assertThat(state(refund("'restock': false"))).isEqualTo("REFUNDED 100");
        assertThat(state(refund("'amount': 30, 'reference': 'a'"))).isEqualTo("REFUNDED 100");
        assertThat(eventTypes(order, ALL_TYPES))
                .containsExactly("order.paid", "order.partly_refunded", "order.partly_refunded", "order.refunded");
        assertThat(get("x", "/admin/v1/events?limit=1000" + ALL_TYPES)
                        .jsonPath()
                        .getList("items.order.refunded"))
                .containsExactly(0, 30, 50, 100);
        assertThat(get("x", "/admin/v1/refunds").jsonPath().getList("items.amount"))
                .containsExactly(30, 20, 50);
    }

    @Test
    void partsAtOnceNeverAddUpToMoreThanThePayment() {
        assertThat(atOnce(
                        6,
                        n -> refund("'amount': 30, 'reference': 'r" + n + "'").statusCode()))
                .containsExactlyInAnyOrder(200, 200, 200, 409, 409, 409);
        assertThat(state(get("x", "/admin/v1/orders/" + order))).isEqualTo("PAID 90");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'amount': 10                                    | 400
            'amount': 0, 'reference': 'b'                   | 400
            'amount': 71, 'reference': 'b'                  | 409
            'amount': 10, 'reference': 'b', 'restock': true | 409
            'amount': 30, 'reference': 'a', 'restock': true | 409
            'amount': 31, 'reference': 'a'                  | 422
            """)
    void aWrongRefundChangesNothing(String fields, int status) {
        refund("'amount': 30, 'reference': 'a'");

        assertThat(refund(fields).statusCode()).isEqualTo(status);
        assertThat(state(get("x", "/admin/v1/orders/" + order))).isEqualTo("PAID 30");
    }

    @Test
    void aRestockCanFollowAWholeRefundOnceAndBothStaySafeToRepeat() {
        sql.update("UPDATE orders SET buyer_id = 'later'");
        refund("'restock': false");

        assertThat(atOnce(3, n -> refund("'restock': true").statusCode())).containsOnly(200);
        assertThat(refund("'restock': false").jsonPath().getBoolean("restocked"))
                .isTrue();
        assertThat(eventTypes(order, ALL_TYPES)).containsExactly("order.paid", "order.refunded", "order.restocked");
        assertThat(TestKafka.await(Topics.RELEASES, "s/later", 1)).hasSize(1);
    }

    @Test
    void aRestockCannotBeTakenBack() {
        refund("'restock': true");

        assertThat(refund("'restock': false").statusCode()).isEqualTo(409);
    }

    @Test
    void theAuditFindsARefundThatIsMissing() {
        refund("'amount': 30, 'reference': 'a'");
        sql.update("DELETE FROM refunds");

        assertThat(get("x", "/internal/v1/sales/s/payment-mismatches")
                        .jsonPath()
                        .getList("atOdds"))
                .containsExactly(order);
    }

    private Response refund(String fields) {
        return post("/admin/v1/orders/" + order + "/refunds", "{'paymentReference': 'p', " + fields + "}");
    }

    private static String state(Response order) {
        return order.jsonPath().getString("status") + " " + order.jsonPath().getString("refunded");
    }
}
