package io.seckill.orders.address;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.seckill.orders.OrderTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest extends OrderTest {
    private static final String HOME = "'name': ' 张三 ', 'country': 'cn', 'line1': '=1+1', 'line2': ''";

    @BeforeEach
    void theSaleShipsToChinaAndGermany() {
        shipsToChinaAndGermany();
    }

    @Test
    void itsBuyerCanGiveAMissingOneAfterThePaymentAndTheShopCanCorrectIt() {
        String order = awaitingPayment();
        pay(order, "p", 100);

        assertThat(put("alice", order, HOME).statusCode()).isEqualTo(200);
        assertThat(correct(order, HOME + ", 'city': 'Xian', 'reason': 'A typo'")
                        .jsonPath()
                        .getString("address.city"))
                .isEqualTo("Xian");
        correct(order, HOME + ", 'city': 'Xian'");

        assertThat(eventTypes(order, "&types=order.addressed")).hasSize(2);
        assertThat(sql.queryForList("SELECT body FROM pending_changes", String.class))
                .singleElement()
                .asString()
                .contains("order.addressed", "A typo")
                .doesNotContain("Xian");
    }

    @Test
    void anOrderThatHasEndedOrIsErasedTakesNone() {
        String cancelled = awaitingPayment();
        String erased = awaitingPayment();
        cancel(cancelled);
        pay(erased, "p", 100);
        assertThat(put("alice", cancelled, HOME).statusCode()).isEqualTo(409);
        as("x").delete("/internal/v1/sales/s/buyers");

        assertThat(Stream.of(cancelled, erased)
                        .map(order -> correct(order, HOME).statusCode()))
                .containsOnly(409);
    }

    @Test
    void itsBuyerCanChangeItUntilTheOrderIsPaid() {
        String order = awaitingPayment();

        assertThat(put("bob", order, HOME).statusCode()).isEqualTo(404);
        put("alice", order, HOME + ", 'city': 'Xian'");
        assertThat(put("alice", order, HOME).jsonPath().getMap("address"))
                .containsEntry("name", "张三")
                .containsEntry("country", "CN")
                .containsEntry("line2", null)
                .containsEntry("city", null);
        pay(order, "p", 100);

        assertThat(put("alice", order, HOME).statusCode()).as("a repeat").isEqualTo(200);
        assertThat(put("alice", order, HOME + ", 'city': 'Xian'").statusCode()).isEqualTo(409);
        assertThat(eventTypes(order, "&types=order.addressed")).hasSize(2);
        assertThat(get("x", "/admin/v1/events").jsonPath().getString("items[-1].order.address.name"))
                .isEqualTo("张三");
        assertThat(new String(get("x", "/admin/v1/orders.csv").asByteArray(), UTF_8))
                .contains(",p,,", "张三,,CN,,,,'=1+1,");
    }

    @Test
    void aFreeOrderTakesOneAfterItIsPaid() {
        String order = awaitingPayment();
        sql.update("UPDATE orders SET unit_price = 0, status = 'PAID'");

        assertThat(Stream.of(HOME, HOME + ", 'city': 'Xian'")
                        .map(fields -> put("alice", order, fields).statusCode()))
                .containsExactly(200, 409);
    }

    @Test
    void itIsErasedWithItsBuyer() {
        String order = awaitingPayment();
        put("alice", order, HOME);
        cancel(order);

        as("x").delete("/internal/v1/sales/s/buyers");

        assertThat(sql.queryForList("SELECT address FROM orders", String.class)).containsOnlyNulls();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'country': 'CN', 'line1': 'x'                          | name
            'name': 'A', 'country': 'China', 'line1': 'x'          | country
            'name': 'A', 'country': 'CN', 'line1': 'x\\ny'          | line1
            'name': 'A', 'country': 'AQ', 'line1': 'x'             | country
            'name': 'A', 'country': 'CN', 'line1': 'x', 'phone': 1 | phone
            'name': 'A', 'country': 'CN', 'line1': 'x', 'zip': '1' | zip
            """)
    void aWrongFieldIsNamed(String fields, String field) {
        assertThat(put("alice", awaitingPayment(), fields).jsonPath().getString("field"))
                .isEqualTo(field);
    }

    private static Response correct(String order, String fields) {
        return send("x", "/admin/v1/orders/" + order, fields);
    }

    private static Response put(String buyer, String order, String fields) {
        return send(buyer, "/api/v1/orders/" + order, fields);
    }

    private static Response send(String buyer, String order, String fields) {
        return as(buyer)
                .contentType("application/json")
                .body(("{" + fields + "}").replace('\'', '"').getBytes(UTF_8))
                .put(order + "/address");
    }
}
