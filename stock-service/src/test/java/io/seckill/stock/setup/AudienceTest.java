package io.seckill.stock.setup;

import static org.hamcrest.Matchers.equalTo;

import io.seckill.stock.StockTest;
import org.junit.jupiter.api.Test;

class AudienceTest extends StockTest {
    @Test
    void theBlockedAreNoAudienceForANewSale() {
        operator("""
                {'id': 'for-bots', 'title': 'Bots', 'currency': 'CNY', 'audience': 'blocked',
                 'items': [{'sku': 'shoe-42', 'price': 100, 'stock': 1}]}""").post("/admin/v1/sales").then().statusCode(400).body("field", equalTo("audience"));
    }

    @Test
    void norInAnEdit() {
        operator("{'audience': 'blocked'}")
                .patch("/admin/v1/sales/spring-drop")
                .then()
                .statusCode(400)
                .body("field", equalTo("audience"));
    }
}
