package io.seckill.orders;

import io.restassured.RestAssured;
import io.seckill.fixture.contracts.Stubs;
import io.seckill.orders.sale.SalePages;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.springframework.beans.factory.annotation.Autowired;

/** The state that this service's contracts assume. It comes from stock-service's contract. */
public abstract class ContractBase extends OrderTest {
    @Autowired
    private SalePages sales;

    @BeforeEach
    void alicesOrder(TestInfo test) {
        Stubs.of("stock-service").publish("held");
        awaitStored(ALICES_ORDER, "AWAITING_PAYMENT");
        feed.publish();
        String name = test.getDisplayName();
        if (name.contains("after_a_payment")) {
            pay(ALICES_ORDER, "pay-1", 129900).then().statusCode(200);
        }
        sql.update("UPDATE orders SET test = ?", name.contains("test_order"));
        if (name.contains("batch_of_addresses")) {
            sales.find("spring-drop");
        }
        if (name.contains("mismatch")) {
            sql.update("UPDATE orders SET status = 'PAID'");
        }
        if (name.contains("known_webhook")) {
            sql.update(
                    "INSERT INTO webhooks (id, url, secret, queued_to, created_at, created_by, types) VALUES ('wh_1', ?, '', ?, '2026-01-01', 'ops', 'order.created,order.paid,order.cancelled,order.expired,order.rejected,order.refunded,payment.refund_due')",
                    RestAssured.baseURI,
                    Long.MAX_VALUE / 2);
        }
    }

    protected void aliceCancels() {
        cancel(ALICES_ORDER).then().statusCode(200);
    }
}
