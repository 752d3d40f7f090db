package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.provider.StandIn;
import io.seckill.system.provider.StandIns;
import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checkouts and notices. */
class ProvidersIT extends PayingAtProviders {
    static List<StandIn> providers() {
        return StandIns.ALL;
    }

    @ParameterizedTest
    @MethodSource("providers")
    void anOrderIsPaidOnceAndRefundedInParts(StandIn provider) {
        String sale = api.sale("'shippingFee': 1244, 'needsAddress': true", 1);
        String order = order(sale, "ann");
        assertThat(api.patiently(() -> StandIns.checkout(api, "ann", order, provider))
                        .text("field"))
                .isEqualTo("address");
        assertThat(api.setAddress("ann", order, "Ann").text("amountDue")).isEqualTo("1344");
        assertThat(api.send(StandIns.checkout(api, "bob", order, provider)).status())
                .isEqualTo(404);

        List<String> links = Crowd.of(4, 4, n -> link("ann", order, provider));
        assertThat(Set.copyOf(links)).hasSize(1);
        Trade trade = provider.pay(links.get(0));
        assertThat(List.of(trade.amount, trade.description)).containsExactly(1344L, "Shoe × 1");
        assertThat(Crowd.of(4, 4, n -> provider.noticeOf(trade, true).send()))
                .extracting(HttpResponse::statusCode, HttpResponse::body)
                .containsOnly(tuple(200, provider == StandIns.ALIPAY ? "success" : ""));
        assertThat(api.asOperator("/orders/" + order).json().get("payments"))
                .singleElement()
                .extracting(JsonNode::toString)
                .asString()
                .contains(trade.reference, "\"APPLIED\"", "\"provider\":\"" + provider + "\"");
        assertThat(api.send(StandIns.checkout(api, "ann", order, provider)).status())
                .isEqualTo(409);

        Crowd.of(3, 3, n -> api.refund(order, trade.reference, "'amount': 300, 'reference': 'scratch'"));
        assertThat(api.awaitInOrder(order, "/refunded", "300").get("status").asText())
                .isEqualTo("PAID");
        assertThat(trade.held()).isEqualTo(1044);
        assertThat(Api.exchange(api.request("/admin/v1/orders.csv?saleId=" + sale, api.operatorKey))
                        .body())
                .contains(trade.reference + "," + provider + ",", ",13.44,3.00,12.44,Ann,,CN,");

        api.refund(order, trade.reference, "'restock': true");
        api.awaitOrder(order, "REFUNDED");
        assertThat(trade.held()).isZero();
        api.awaitRemaining(sale, 1);
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("providers")
    void aNoticeCountsOnlyWithTheRightSignatureMerchantOrderAndAmount(StandIn provider) {
        String order = order(api.sale("", 1), "ann");
        String link = link("ann", order, provider);
        Trade trade = provider.visit(link);
        // So that nothing but a notice can tell of the payment.
        provider.away = true;
        provider.notices = StandIn.Notices.DROPPED;
        provider.pay(link);
        StandIn.Notice right = provider.noticeOf(trade, true);

        assertThat(Stream.of(
                        right.with("id", "ix"),
                        new StandIn.Notice(right.url(), right.body().replaceAll("&sign=[^&]*", ""), Map.of()),
                        new StandIn.Notice(
                                right.url(), "%=\u0000{", Map.of("Stripe-Signature", "t", "Wechatpay-Signature", "?"))))
                .map(notice -> notice.send().statusCode())
                .containsOnly(400);
        assertThat(Stream.of(provider.noticeOf(trade, false), provider.noticeOf(provider.strangersLike(trade), true)))
                .map(notice -> notice.send().statusCode())
                .containsOnly(200);
        assertThat(api.asOperator("/orders/" + order).json().get("payments")).isEmpty();

        trade.amount = 99;
        assertThat(provider.noticeOf(trade, true).send().statusCode()).isEqualTo(200);
        provider.away = false;

        JsonNode after = api.awaitInOrder(order, "/payments/0/outcome", "REFUNDED");
        assertThat(List.of(after.get("status"), after.at("/payments/0/reason")))
                .map(JsonNode::asText)
                .containsExactly("AWAITING_PAYMENT", "WRONG_AMOUNT");
        assertThat(trade.held()).isZero();
    }

    @Test
    void beforeAnOrderExpiresItsProviderIsAskedAndItsCheckoutClosed() {
        String sale = api.sale("", 7);
        StandIns.ALL.forEach(provider -> provider.notices = StandIn.Notices.DROPPED);
        String unscanned = order(sale, "unscanned");
        String lateLink = link("unscanned", unscanned, StandIns.ALIPAY);

        eachAtOnce(provider -> {
            String unpaid = order(sale, "idle-" + provider);
            Trade untouched = provider.visit(link("idle-" + provider, unpaid, provider));
            String paid = order(sale, "quiet-" + provider);
            provider.pay(link("quiet-" + provider, paid, provider));
            makeOverdue(paid, unpaid);

            api.awaitOrder(paid, "PAID");
            api.awaitOrder(unpaid, "EXPIRED");
            assertThat(untouched.state).isEqualTo(Trade.State.CLOSED);
        });

        // Alipay has nothing to close before the buyer has scanned, and they still can.
        makeOverdue(unscanned);
        api.awaitOrder(unscanned, "EXPIRED");
        assertGoesBack(unscanned, StandIns.ALIPAY.pay(lateLink), "LATE");
    }

    @Test
    @Tag("release")
    void whileAProviderIsAwayOrdersWaitABoundedTimeAndBuyersLoseNone() {
        String sale = api.sale("", 5);
        eachAtOnce(provider -> {
            String order = order(sale, "paid-" + provider);
            String link = link("paid-" + provider, order, provider);
            provider.away = true;
            provider.notices = StandIn.Notices.DROPPED;
            Trade trade = provider.pay(link);
            // Alipay's link needs no call.
            String waiting = provider == StandIns.ALIPAY ? null : order(sale, "waits-" + provider);
            String payBy = waiting == null
                    ? null
                    : api.asOperator("/orders/" + waiting).text("payBy");
            if (waiting != null) {
                Answer told = api.send(StandIns.checkout(api, "waits-" + provider, waiting, provider));
                assertThat(told.status()).isEqualTo(503);
                assertThat(told.header("Retry-After")).matches("[1-9]\\d?");
            }

            Instant overdue = Instant.now();
            makeOverdue(order);
            api.awaitOrder(order, "EXPIRED");
            assertThat(Instant.now()).as("the expiry, with 10 s to wait").isAfter(overdue.plusSeconds(9));
            provider.away = false;

            assertGoesBack(order, trade, "LATE");
            if (waiting != null) {
                link("waits-" + provider, waiting, provider);
                assertThat(Instant.parse(api.asOperator("/orders/" + waiting).text("payBy")))
                        .isAfter(Instant.parse(payBy).plusSeconds(9));
            }
        });
    }

    @Test
    void anOutageThatIsOverLetsNoOrderExpireUnasked() {
        String order = order(api.sale("", 1), "ann");
        String link = link("ann", order, StandIns.STRIPE);
        StandIns.STRIPE.away = true;
        StandIns.STRIPE.notices = StandIn.Notices.DROPPED;
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.orderDb.update(
                                "UPDATE checkouts SET due_at = created_at, failing_since = created_at - INTERVAL 1 HOUR WHERE order_id = ? AND failures < 5",
                                order)
                        == 0);
        stack.orderDb.update("UPDATE checkouts SET due_at = due_at + INTERVAL 1 HOUR WHERE order_id = ?", order);
        assertThat(stack.orderDb.queryForObject(
                        "SELECT holds_order FROM checkouts WHERE order_id = ?", Boolean.class, order))
                .isTrue();

        StandIns.STRIPE.away = false;
        StandIns.STRIPE.pay(link);
        makeOverdue(order);

        api.awaitOrder(order, "PAID");
    }

    @Test
    void winnersWhoAskTogetherGetOneCheckoutEachAndThoseFarBackAreToldToComeLater() {
        String sale = api.sale("", 80);
        List<String> orders = Crowd.of(80, 8, n -> order(sale, "w" + n));
        // No copy calls the provider meanwhile.
        String lease =
                "REPLACE INTO job_claims VALUES ('Calling a provider', 'stripe', 'another copy', UTC_TIMESTAMP(3) + INTERVAL ? SECOND)";
        stack.orderDb.update(lease, 3600);
        try {
            // The copy that had it goes on for 3 s.
            await().pollDelay(Duration.ofSeconds(4)).atMost(Stack.PATIENCE).until(() -> true);
            List<Answer> answers = Crowd.of(
                    160, 32, n -> api.send(StandIns.checkout(api, "w" + n / 2, orders.get(n / 2), StandIns.STRIPE)));
            assertThat(answers).map(Answer::status).containsOnly(503);
            assertThat(answers).map(answer -> answer.text("keepsOrder")).contains("true");
            assertThat(answers)
                    .map(answer -> Integer.parseInt(answer.header("Retry-After")))
                    .contains(1)
                    .anyMatch(seconds -> seconds > 1);
        } finally {
            stack.orderDb.update(lease, 0);
        }

        assertThat(Crowd.of(80, 16, n -> link("w" + n, orders.get(n), StandIns.STRIPE)))
                .doesNotHaveDuplicates();
        assertThat(stack.orderDb.queryForObject(
                        "SELECT COUNT(*) FROM checkouts WHERE order_id LIKE ?", Integer.class, sale + "%"))
                .isEqualTo(80);
        api.voidOrders(sale, "{'unitPrice': 100}");
    }

    @Test
    void whatAProviderCannotTakeIsRefusedAndATestSaleReachesNone() {
        assertThat(api.asAnyone("/api/v1/settings").json().get("paymentProviders"))
                .map(JsonNode::asText)
                .containsExactly("stripe", "alipay", "wechat");
        String test = order(api.sale("'test': true", 1), "ann");
        assertThat(StandIns.ALL)
                .map(provider ->
                        api.send(StandIns.checkout(api, "ann", test, provider)).text("detail"))
                .allMatch(detail -> detail.contains("no real money"));
        assertThat(api.send(api.post(
                                "/api/v1/orders/" + test + "/checkout", api.token("ann"), "{'provider': 'paypal'}"))
                        .text("detail"))
                .contains("stripe, alipay, wechat");

        String tiny = order(api.saleOf("", "{'sku': '" + api.product(1) + "', 'price': 1}"), "ann");
        assertThat(api.patiently(() -> StandIns.checkout(api, "ann", tiny, StandIns.STRIPE))
                        .text("provider"))
                .isEqualTo("stripe");

        String inKronur = order(api.sale("", 1), "ann");
        stack.orderDb.update("UPDATE orders SET currency = 'ISK' WHERE id = ?", inKronur);
        assertThat(List.of(StandIns.ALIPAY, StandIns.WECHAT))
                .map(provider -> api.send(StandIns.checkout(api, "ann", inKronur, provider))
                        .text("detail"))
                .allMatch(detail -> detail.contains("only CNY"));
        assertThat(StandIns.STRIPE.pay(link("ann", inKronur, StandIns.STRIPE)).amount)
                .isEqualTo(10_000);
        api.awaitOrder(inKronur, "PAID");
    }
}
