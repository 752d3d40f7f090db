package io.seckill.orders.checkout;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.seckill.orders.OrderTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** P15, and each race of the manual's "Your own checkout" that needs no expiry. An order costs 100. */
class ShopCheckoutsTest extends OrderTest {
    @Test
    void ofManyCartsAtOnceOneGetsTheWin() {
        for (int round = 0; round < 10; round++) {
            String order = dueInAMinute();

            List<Response> answers = atOnce(5, n -> checkOutAtTheShop(order, "cart-" + n, 60));

            assertThat(answers).map(Response::statusCode).containsExactlyInAnyOrder(200, 409, 409, 409, 409);
            int winner = answers.stream().map(Response::statusCode).toList().indexOf(200);
            assertThat(detail(order).getString("checkout.reference")).isEqualTo("cart-" + winner);
            assertThat(answers.get((winner + 1) % 5).jsonPath().getString("checkout"))
                    .isEqualTo("shop");
        }
    }

    @Test
    void aCheckoutAndTheBuyersCancelNeverBothWin() {
        for (int round = 0; round < 20; round++) {
            String order = dueInAMinute();

            List<Integer> statuses =
                    atOnce(2, n -> (n == 0 ? checkOutAtTheShop(order, "cart", 60) : cancel(order)).statusCode());

            assertThat(statuses).containsExactlyInAnyOrder(200, 409);
            assertThat(detail(order).getString("status"))
                    .isEqualTo(statuses.get(0) == 200 ? "AWAITING_PAYMENT" : "CANCELLED");
        }
    }

    @Test
    void onceItHasEndedOrLapsedTheOrderIsFreeAgain() {
        String order = dueInAMinute();
        sql.update("UPDATE orders SET test = TRUE");
        checkOutAtTheShop(order, "a/b c", 60).then().statusCode(200);
        assertThat(get("alice", "/api/v1/orders/" + order).jsonPath().getList("openCheckouts.provider"))
                .containsExactly("shop");
        post("/api/v1/orders/" + order + "/test-payment", "").then().statusCode(409);

        end(order, "another");
        checkOutAtTheShop(order, "second", 60).then().statusCode(409);
        end(order, "a/b c");
        end(order, "a/b c");
        checkOutAtTheShop(order, "second", 60).then().statusCode(200);
        checkOutAtTheShop(order, "a/b c", 60).then().statusCode(409);
        lapse();

        assertThat(get("alice", "/api/v1/orders/" + order).asString()).doesNotContain("openCheckouts");
        assertThat(detail(order).getMap("checkout")).isNull();
        checkOutAtTheShop(order, "a/b c", 60).then().statusCode(200);
        lapse();
        cancel(order).then().statusCode(200);
        assertThat(checkOutAtTheShop(order, "a/b c", 60).jsonPath().getString("orderStatus"))
                .isEqualTo("CANCELLED");
    }

    @Test
    void aRenewalLastsUpToAnHourPastPayBy() {
        String order = dueInAMinute();
        JsonPath usual = post("/admin/v1/orders/" + order + "/checkouts", "{'reference': 'cart'}")
                .jsonPath();
        Instant payBy = Instant.parse(usual.getString("payBy"));
        assertThat(Duration.between(payBy, Instant.parse(usual.getString("checkout.expiresAt"))))
                .isBetween(Duration.ofSeconds(59), Duration.ofSeconds(120));

        sql.update("UPDATE orders SET pay_by = pay_by - INTERVAL 30 MINUTE");
        assertThat(Instant.parse(
                        checkOutAtTheShop(order, "cart", 3600).jsonPath().getString("checkout.expiresAt")))
                .isEqualTo(payBy.plus(Duration.ofMinutes(30)));

        sql.update("UPDATE orders SET pay_by = pay_by - INTERVAL 31 MINUTE");
        checkOutAtTheShop(order, "cart", 60).then().statusCode(409);
        assertThat(sql.queryForList("SELECT 1 FROM checkouts")).hasSize(1);
    }

    @Test
    void onlyTheCartThatPaidIsAnsweredAfterwardsAndOnlyUntilAVoid() {
        String order = dueInAMinute();
        checkOutAtTheShop(order, "cart", 60);

        JsonPath payment = report(order, "'amount': 88, 'extras': 8, 'discount': 20, 'checkout': 'cart'");

        assertThat(payment.getMap(""))
                .containsEntry("outcome", "APPLIED")
                .containsEntry("discount", 20)
                .containsEntry("checkout", "cart");
        assertThat(checkOutAtTheShop(order, "cart", 60).jsonPath().getMap(""))
                .containsEntry("status", "PAID")
                .containsEntry("checkout", null);
        checkOutAtTheShop(order, "second", 60).then().statusCode(409);
        assertThat(get("x", "/admin/v1/orders.csv").asString()).contains(",0.20,cart");
        assertThat(report(order, "'amount': 88, 'extras': 8, 'discount': 21").getString("code"))
                .isEqualTo("KEY_REUSED");
        voidIt(order);
        checkOutAtTheShop(order, "cart", 60).then().statusCode(409);
        assertThat(detail(order).getInt("payments[0].owed")).isEqualTo(88);
    }

    @Test
    void aVoidWinsOverAnOpenCheckoutWhoseMoneyIsThenOwed() {
        String order = dueInAMinute();
        checkOutAtTheShop(order, "cart", 60);

        voidIt(order);

        checkOutAtTheShop(order, "cart", 60).then().statusCode(409);
        assertThat(report(order, "'amount': 100, 'checkout': 'cart'").getMap(""))
                .containsEntry("reason", "LATE")
                .containsEntry("owed", 100);
    }

    @Test
    void ofACartThatLapsedAndTheNextTheFirstMoneyPays() {
        String order = dueInAMinute();
        checkOutAtTheShop(order, "slow", 60);
        lapse();
        checkOutAtTheShop(order, "next", 60).then().statusCode(200);

        assertThat(report(order, "'amount': 100, 'checkout': 'slow'").getString("outcome"))
                .isEqualTo("APPLIED");

        checkOutAtTheShop(order, "next", 60).then().statusCode(409);
        assertThat(pay(order, "of-the-next", 100).jsonPath().getString("reason"))
                .isEqualTo("ALREADY_PAID");
    }

    @Test
    void aCouponForAllOfItPaysWithNothingAndTheOrderCanStillBeReturned() {
        String order = dueInAMinute();

        assertThat(report(order, "'amount': 0, 'discount': 100").getString("outcome"))
                .isEqualTo("APPLIED");
        assertThat(get("x", "/internal/v1/sales/s/payment-mismatches").asString())
                .contains("[]")
                .doesNotContain(order);

        post("/admin/v1/orders/" + order + "/refunds", "{'paymentReference': 'p', 'restock': true}");
        assertThat(detail(order).getMap("")).containsEntry("status", "REFUNDED").containsEntry("restocked", true);
    }

    @Test
    void aDiscountThatDoesNotAddUpIsAWrongAmount() {
        assertThat(report(dueInAMinute(), "'amount': 80, 'discount': 19").getString("reason"))
                .isEqualTo("WRONG_AMOUNT");
    }

    @Test
    void theShopsCancelEndsItsCheckoutAndIsRecordedOnce() {
        String order = dueInAMinute();
        String paid = dueInAMinute();
        pay(paid, "p", 100);
        checkOutAtTheShop(order, "cart", 60);

        for (int repeat = 0; repeat < 2; repeat++) {
            assertThat(post("/admin/v1/orders/" + order + "/cancel", "{'reason': 'The card was declined'}")
                            .jsonPath()
                            .getMap(""))
                    .containsEntry("status", "CANCELLED")
                    .containsEntry("voided", false)
                    .containsEntry("checkout", null);
        }

        assertThat(eventTypes(order)).containsExactly("order.cancelled");
        assertThat(get("alice", "/api/v1/orders/" + order).jsonPath().getBoolean("cancelledByShop"))
                .isTrue();
        assertThat(sql.queryForObject("SELECT body FROM pending_changes", String.class))
                .contains("order.cancelled", "The card was declined", "backend");
        post("/admin/v1/orders/" + paid + "/cancel", "").then().statusCode(409);
    }

    @Test
    void anOrderTakesTwentyAndTheLastCanStillBeRenewed() {
        String order = dueInAMinute();
        for (int n = 0; n < 20; n++) {
            lapse();
            checkOutAtTheShop(order, "cart-" + n, 60).then().statusCode(200);
        }
        checkOutAtTheShop(order, "cart-19", 60).then().statusCode(200);
        lapse();

        assertThat(checkOutAtTheShop(order, "cart-20", 60).asString()).contains("20 checkouts");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                    | reference
            {'reference': ''}                     | reference
            {'reference': '购物车'}                | reference
            {'reference': 'c', 'seconds': 0}      | seconds
            {'reference': 'c', 'seconds': 3601}   | seconds
            {'reference': 'c', 'cart': 1}         | cart
            """)
    void aBadRequestNamesItsFieldAndOpensNothing(String json, String field) {
        Response refused = post("/admin/v1/orders/" + dueInAMinute() + "/checkouts", json);

        assertThat(refused.jsonPath().getMap("")).containsEntry("status", 400).containsEntry("field", field);
        assertThat(sql.queryForList("SELECT 1 FROM checkouts")).isEmpty();
    }

    private void lapse() {
        sql.update("UPDATE checkouts SET usable_until = UTC_TIMESTAMP(3) - INTERVAL 1 MINUTE");
    }

    private static void end(String order, String reference) {
        as("x").queryParam("reference", reference)
                .delete("/admin/v1/orders/" + order + "/checkouts")
                .then()
                .statusCode(204);
    }

    private static void voidIt(String order) {
        post("/internal/v1/sales/s/voids", "{'orderIds': ['" + order + "'], 'restock': true, 'dryRun': false}")
                .then()
                .statusCode(200);
    }

    private static JsonPath report(String order, String fields) {
        return post("/admin/v1/orders/" + order + "/payments", "{'reference': 'p', 'currency': 'CNY', " + fields + "}")
                .jsonPath();
    }

    private static JsonPath detail(String order) {
        return get("x", "/admin/v1/orders/" + order).jsonPath();
    }
}
