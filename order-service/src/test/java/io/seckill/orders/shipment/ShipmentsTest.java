package io.seckill.orders.shipment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import io.seckill.orders.OrderTest;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShipmentsTest extends OrderTest {
    @Test
    void aVoidOffersNoUnitsAgainThatHaveLeftTheShop() {
        List<String> orders = List.of(awaitingPayment(), awaitingPayment(), awaitingPayment());
        as("x").put(shipment(orders.get(0))).then().statusCode(409);
        orders.forEach(order -> pay(order, order, 100).then().statusCode(200));
        for (int order : new int[] {0, 0, 1}) {
            as("x").put(shipment(orders.get(order))).then().statusCode(204);
        }
        as("x").delete(shipment(orders.get(1))).then().statusCode(204);
        assertThat(orders)
                .map(order -> get("x", "/admin/v1/orders/" + order).asString().contains("\"shipped\":true"))
                .containsExactly(true, false, false);

        post(
                        "/internal/v1/sales/s/voids",
                        "{'orderIds': ['%s'], 'restock': true, 'dryRun': false}".formatted(String.join("', '", orders)))
                .then()
                .statusCode(200)
                .body("units", equalTo(6), "shippedUnits", equalTo(2));

        assertThat(sql.queryForList("SELECT body FROM pending_changes", String.class))
                .singleElement()
                .asString()
                .contains("order.shipment_withdrawn", orders.get(1));
        assertThat(sql.queryForList("SELECT restocked FROM orders WHERE voided ORDER BY seq", Boolean.class))
                .containsExactly(false, true, true);
        as("x").put(shipment(orders.get(2))).then().statusCode(409);
    }

    private static String shipment(String order) {
        return "/admin/v1/orders/" + order + "/shipment";
    }
}
