package io.seckill.system;

import static io.seckill.system.provider.StandIns.ALIPAY;
import static io.seckill.system.provider.StandIns.STRIPE;
import static io.seckill.system.provider.StandIns.WECHAT;
import static io.seckill.system.provider.Trade.RefundState.SUCCEEDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.provider.StandIn;
import io.seckill.system.provider.StandIns;
import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Stack;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;

/** P13, case by case. Each order is 10.00. */
class BooksIT extends PayingAtProviders {
    private final String sale = api.saleOf("", "{'sku': '" + api.product(9) + "', 'price': 1000}");

    private record Paid(String buyer, String order, Trade trade) {}

    @Test
    void aRefundThatFailsAfterItsSuccessIsOwedAgain() {
        Paid paid = paid(STRIPE);
        api.refund(paid.order, paid.trade.reference, "");
        api.awaitOrder(paid.order, "REFUNDED");
        api.close(sale);

        STRIPE.bounceRefund(paid.trade);

        JsonNode order = api.awaitInOrder(paid.order, "/payments/0/owed", "1000");
        assertThat(at(
                        order,
                        "/status",
                        "/refunded",
                        "/payments/0/refunded",
                        "/payments/0/outcome",
                        "/refunds/0/status"))
                .containsExactly("REFUNDED", "0", "0", "REFUND_DUE", "FAILED");
        assertThat(at(api.asBuyer(paid.buyer, "/api/v1/orders/" + paid.order).json(), "/owed", "/refundFailed"))
                .containsExactly("1000", "true");
        assertThat(at(api.asOperator("/sales/" + sale + "/stats").json(), "/refundsDue", "/owed", "/net"))
                .containsExactly("1", "1000", "1000");
        assertThat(api.asOperator("/payments/totals?outcome=REFUND_DUE&saleId=" + sale)
                        .json()
                        .at("/items/0/owed")
                        .asInt())
                .isEqualTo(1000);
        assertThat(api.settledAudit(sale).findValuesAsText("kind")).containsExactly("REFUND_FAILED");
        assertThat(api.delete("/buyers/" + paid.buyer).status()).isEqualTo(409);
        assertThat(at(lastEvent(paid.order, "payment.refund_failed"), "/payment/owed", "/order/refunded"))
                .containsExactly("1000", "0");

        api.refund(paid.order, paid.trade.reference, "");
        api.awaitInOrder(paid.order, "/payments/0/owed", "0");
        assertThat(paid.trade.held()).isZero();
        assertThat(statement(sale)).map(Moved::amount).containsExactly(1000L, -1000L, 1000L, -1000L);
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    @Test
    void allOfAPaymentIsRefundedInTheDashboard() {
        eachAtOnce(provider -> {
            Paid paid = paid(provider);
            provider.refundInDashboard(paid.trade, 1000, SUCCEEDED);
            if (provider == WECHAT) {
                WECHAT.letADayPass(paid.trade);
                stack.orderDb.update(
                        "UPDATE inquiries SET due_at = asked_at, asked_at = UTC_TIMESTAMP(3) - INTERVAL 3 DAY WHERE kind = 'BILLS'");
            }
            assertThat(at(api.awaitOrder(paid.order, "REFUNDED").json(), "/refunded", "/refunds/0/source"))
                    .containsExactly("1000", "PROVIDER");
        });
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    @Test
    void afterAPartIsRefundedThereUnnoticedAVoidPaysBackTheRestOnce() {
        eachAtOnce(provider -> {
            Paid paid = paid(provider);
            paid.trade.heldNotices = new CopyOnWriteArrayList<>();
            provider.refundInDashboard(paid.trade, 300, SUCCEEDED);
            api.voidOrders(sale, "{'orderIds': ['" + paid.order + "']}");
            awaitRefunds(sale);
            if (provider == WECHAT) {
                // Nothing tells of it before the next day's bill.
                api.awaitInOrder(paid.order, "/refunds/0/status", "FAILED");
                WECHAT.letADayPass(paid.trade);
                reconcile(sale);
            }
            JsonNode order = api.awaitInOrder(paid.order, "/payments/0/outcome", "REFUNDED");
            assertThat(order.get("refunds"))
                    .map(refund -> String.join(" ", at(refund, "/source", "/status", "/amount")))
                    .containsExactly("ENGINE SUCCEEDED 700", "PROVIDER SUCCEEDED 300");
            assertThat(List.of(paid.trade.held(), paid.trade.refundedByCalls())).containsExactly(0L, 700L);
            assertThat(provider != STRIPE || paid.trade.refusals.get() == 0)
                    .as("Stripe was not asked for too much")
                    .isTrue();
        });
    }

    @Test
    void aRefundInTheDashboardMakesUpForOneThatFailedAndIsNotCountedBesideItsRecord() {
        Paid failed = paid(STRIPE);
        failed.trade.newRefunds = Trade.RefundState.FAILED;
        api.refund(failed.order, failed.trade.reference, "'amount': 300, 'reference': 'scratch'");
        api.awaitInOrder(failed.order, "/refunds/0/status", "FAILED");
        STRIPE.refundInDashboard(failed.trade, 300, SUCCEEDED);
        assertThat(at(api.awaitInOrder(failed.order, "/refunded", "300"), "/payments/0/owed", "/refunds/0/status"))
                .containsExactly("0", "CANCELLED");

        for (StandIn provider : StandIns.ALL) {
            Paid paid = paid(provider);
            api.refund(paid.order, paid.trade.reference, "'amount': 300, 'reference': 'by-hand', 'manual': true");
            provider.refundInDashboard(paid.trade, 300, SUCCEEDED);
            provider.letADayPass(paid.trade);
            reconcile(sale);
            assertThat(at(
                            api.asOperator("/orders/" + paid.order).json(),
                            "/refunded",
                            "/refunds/0/status",
                            "/refunds/1/source"))
                    .containsExactly("300", "CANCELLED", "PROVIDER");
        }
    }

    @Test
    void moneyThatIsLostInADisputeLeavesTheNetAndIsNeverRefundedAsWell() {
        Paid paid = paid(STRIPE);
        Trade.Dispute dispute = STRIPE.dispute(paid.trade, 1000, Trade.DisputeState.OPEN);
        api.awaitInOrder(paid.order, "/payments/0/dispute/status", "OPEN");
        assertThat(api.refund(paid.order, paid.trade.reference, "").text("detail"))
                .contains("disputed");
        api.voidOrders(sale, "{'orderIds': ['" + paid.order + "']}");
        api.awaitInOrder(paid.order, "/refunds/0/error", "It waits until the payment's dispute is decided");

        STRIPE.decide(paid.trade, dispute, Trade.DisputeState.LOST);

        assertThat(at(
                        api.awaitInOrder(paid.order, "/payments/0/dispute/status", "LOST"),
                        "/payments/0/dispute/amount",
                        "/payments/0/owed",
                        "/payments/0/refunded",
                        "/refunds/0/status"))
                .containsExactly("1000", "0", "0", "CANCELLED");
        assertThat(api.asOperator("/sales/" + sale + "/stats").text("net")).isEqualTo("0");
        assertThat(statement(sale)).map(Moved::kind).containsExactlyInAnyOrder("PAYMENT", "DISPUTE");
        assertThat(lastEvent(paid.order, "payment.disputed")
                        .at("/payment/dispute/status")
                        .asText())
                .isEqualTo("LOST");
        assertThat(paid.trade.refusals).hasValue(0);

        // A bank can reverse its decision, and the voided order's money is then the buyer's again.
        STRIPE.decide(paid.trade, dispute, Trade.DisputeState.WON);
        api.awaitInOrder(paid.order, "/payments/0/refunded", "1000");
        assertThat(paid.trade.held()).isZero();
    }

    @Test
    void aPaymentWhoseCheckoutIsLostIsOwedAndGoesBack() {
        eachAtOnce(provider -> {
            String order = order(sale, provider.name);
            String link = link(provider.name, order, provider);
            stack.orderDb.update("DELETE FROM checkouts WHERE order_id = ?", order);

            assertGoesBack(order, provider.pay(link), "CHECKOUT_LOST");
        });
    }

    @Test
    void aRefundThatIsRefusedInChangingWordsFailsAndOneThatMeetsARateLimitOrA500DoesNot() {
        eachAtOnce(provider -> {
            Paid paid = paid(provider);
            paid.trade.troubles.addAll(
                    provider == STRIPE
                            ? List.of(Trade.Trouble.REFUSED)
                            : List.of(Trade.Trouble.REFUSED, Trade.Trouble.REFUSED));
            api.refund(paid.order, paid.trade.reference, "");
            awaitRefunds(sale);
            api.awaitInOrder(paid.order, "/refunds/0/status", "FAILED");

            paid.trade.troubles.addAll(
                    List.of(Trade.Trouble.RATE_LIMITED, Trade.Trouble.RATE_LIMITED, Trade.Trouble.ANSWER_LOST));
            api.refund(paid.order, paid.trade.reference, "");
            awaitRefunds(sale);
            assertThat(api.asOperator("/orders/" + paid.order).word()).isEqualTo("REFUNDED");
            assertThat(paid.trade.refundedByCalls()).isEqualTo(1000);
        });
    }

    @Test
    void keysThatMayNotReadEverythingStillFollowRefundsAndAReconciliationSaysSo() {
        ALIPAY.showsBills = false;
        STRIPE.showsDisputes = false;
        for (StandIn provider : List.of(ALIPAY, STRIPE)) {
            Paid paid = paid(provider);
            provider.refundInDashboard(paid.trade, 300, SUCCEEDED);
            api.awaitInOrder(paid.order, "/refunded", "300");
        }

        JsonNode last = reconcile(sale);

        assertThat(at(last, "/checked", "/corrected", "/skipped")).containsExactly("0", "0", "2");
        assertThat(last.get("error").asText()).contains("may not");
    }

    @Test
    void aReconciliationFindsTheEnginesOwnRefundOnceItsRowsAreLost() {
        for (StandIn provider : StandIns.ALL) {
            Paid paid = paid(provider);
            api.refund(paid.order, paid.trade.reference, "'amount': 300, 'reference': 'part'");
            api.awaitInOrder(paid.order, "/refunded", "300");
            provider.letADayPass(paid.trade);
            List.of("DELETE FROM refunds", "DELETE FROM movements", "UPDATE payments SET refunded = 0")
                    .forEach(loss -> stack.orderDb.update(loss + " WHERE order_id = ?", paid.order));
        }

        reconcile(sale);

        assertThat(api.asOperator("/sales/" + sale + "/stats").text("net")).isEqualTo("2100");
    }

    @Test
    void aFailedRefundCanBeWithdrawnUnlessAllHasToGoBack() {
        Paid paid = paid(STRIPE);
        paid.trade.newRefunds = Trade.RefundState.FAILED;
        api.refund(paid.order, paid.trade.reference, "'amount': 300, 'reference': 'part'");
        api.awaitInOrder(paid.order, "/refunds/0/status", "FAILED");

        assertThat(at(
                        api.refund(paid.order, paid.trade.reference, "'reference': 'part', 'withdraw': true")
                                .json(),
                        "/payments/0/owed",
                        "/refunds/0/status"))
                .containsExactly("0", "CANCELLED");

        api.voidOrders(sale, "{'orderIds': ['" + paid.order + "']}");
        api.awaitInOrder(paid.order, "/refunds/1/status", "FAILED");
        assertThat(api.refund(paid.order, paid.trade.reference, "'withdraw': true")
                        .status())
                .isEqualTo(409);
        paid.trade.newRefunds = SUCCEEDED;
        api.refund(paid.order, paid.trade.reference, "");
        api.awaitInOrder(paid.order, "/refunded", "1000");
    }

    @Test
    void aClosingReconcilesTheSale() {
        assertThat(api.asOperator("/sales/" + sale + "/reconciliations").status())
                .isEqualTo(404);
        assertThat(api.change("/sales/no-such-sale/reconciliations", "").status())
                .isEqualTo(404);
        Paid whole = paid(STRIPE);
        Paid part = paid(ALIPAY);
        String unpaid = order(sale, "idle");
        link("idle", unpaid, WECHAT);
        api.refund(whole.order, whole.trade.reference, "");
        api.awaitOrder(whole.order, "REFUNDED");
        part.trade.heldNotices = new CopyOnWriteArrayList<>();
        ALIPAY.refundInDashboard(part.trade, 300, SUCCEEDED);

        api.close(sale);

        assertThat(at(awaitReconciled(sale), "/checked", "/corrected", "/skipped"))
                .containsExactly("3", "1", "0");
        assertThat(api.asOperator("/sales/" + sale + "/stats").text("net")).isEqualTo("700");
        api.change("/sales/" + sale + "/reconciliations", "{'reason': 'Month end'}");
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(api.asOperator("/sales/" + sale + "/timeline")
                                .json()
                                .findValuesAsText("reason"))
                        .contains("Month end"));
    }

    @Test
    void staffAreToldBeforeTheStartOfAnAmountThatNoProviderTakes() {
        String sku = api.product(1);
        api.change(
                "/sales",
                "{'id': '%s', 'title': 'Stickers', 'currency': 'USD', 'items': [{'sku': '%s', 'price': 30}]}"
                        .formatted(sku, sku));

        assertThat(api.asOperator("/sales/" + sku + "/checks").json().get("checks"))
                .filteredOn(check -> check.get("name").asText().equals("PAYABLE"))
                .singleElement()
                .extracting(JsonNode::toString)
                .asString()
                .contains("FAILED", sku, "no less than 0.50 USD");
        api.close(sku);
    }

    @Test
    void anAddressCanBeGivenAfterThePaymentAndCorrectedByTheShop() {
        String shipped = api.sale("'needsAddress': true, 'countries': ['CN', 'DE']", 1);
        String order = order(shipped, "ann");
        api.pay(order, order, 100);
        assertThat(api.setAddress("ann", order, "Ann").status()).isEqualTo(200);

        Answer elsewhere = correct(order, Stack.SHOP_KEY, "AQ");
        assertThat(List.of(elsewhere.status(), elsewhere.text("field"))).containsExactly(400, "country");
        assertThat(elsewhere.text("detail")).contains("AQ");
        assertThat(correct(order, Stack.VIEWER_KEY, "DE").status()).isEqualTo(403);
        assertThat(correct(order, Stack.SHOP_KEY, "DE").status()).isEqualTo(200);
        assertThat(lastEvent(order, "order.addressed")
                        .at("/order/address/line1")
                        .asText())
                .isEqualTo("Ring 1");
    }

    private Answer correct(String order, String key, String country) {
        return api.patiently(() -> api.post("/admin/v1/orders/" + order + "/address", key, "")
                .PUT(HttpRequest.BodyPublishers.ofString("{\"name\": \"Ann\", \"country\": \"" + country
                        + "\", \"line1\": \"Ring 1\", \"reason\": \"A typo\"}")));
    }

    private Paid paid(StandIn provider) {
        String buyer = UUID.randomUUID().toString();
        String order = order(sale, buyer);
        Trade trade = provider.pay(link(buyer, order, provider));
        api.awaitOrder(order, "PAID");
        return new Paid(buyer, order, trade);
    }

    private JsonNode lastEvent(String order, String type) {
        return await().atMost(Stack.PATIENCE)
                .until(
                        () -> StreamSupport.stream(
                                        api.asOperator("/events?limit=1000&types=" + type)
                                                .json()
                                                .get("items")
                                                .spliterator(),
                                        false)
                                .filter(event -> event.get("orderId").asText().equals(order))
                                .reduce((earlier, later) -> later),
                        Optional::isPresent)
                .orElseThrow();
    }

    private static List<String> at(JsonNode json, String... pointers) {
        return Stream.of(pointers).map(pointer -> json.at(pointer).asText()).toList();
    }
}
