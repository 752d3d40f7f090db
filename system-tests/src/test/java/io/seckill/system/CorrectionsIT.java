package io.seckill.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.drill.FeedFollower;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Voids and extensions, through the gateway. */
@Tag("slow")
class CorrectionsIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void ordersAtAWrongPriceAreTakenBackAndTheirUnitsSoldOnce() {
        String sale = api.sale("'abandonLimit': 1", 3);
        String unpaid = api.buyWhenOffered(sale, "ann", "k");
        String paid = api.buyWhenOffered(sale, "bob", "k");
        api.awaitOrder(paid, "AWAITING_PAYMENT");
        api.pay(paid, sale + "-bob", 100);
        api.edit(sale, "{'items': [{'sku': '%s-0', 'price': 10000}]}".formatted(sale));
        String right = await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.buy(sale, "cy", "k", "{'expectedPrice': 10000}"),
                        answer -> answer.word().equals("ACCEPTED"))
                .orderId();
        stack.settledOrders(sale, 3);
        String totals = "{\"orders\":2,\"units\":2,\"refundDue\":100,\"currency\":\"CNY\",";
        String voids = "/sales/" + sale + "/voids";

        assertThat(api.change(voids, "{'unitPrice': 100, 'dryRun': true}")
                        .json()
                        .toString())
                .startsWith(totals);
        assertThat(api.asOperator(voids).json().get("items")).isEmpty();
        assertThat(api.changeOnce(voids, "key", "{'unitPrice': 100, 'reason': 'typo'}")
                        .json()
                        .toString())
                .startsWith(totals);

        assertThat(api.awaitOrder(unpaid, "CANCELLED").text("voided")).isEqualTo("true");
        assertThat(api.awaitOrder(paid, "CANCELLED").json().at("/payments/0").toString())
                .contains("REFUND_DUE", "VOIDED");
        assertThat(api.asOperator("/orders/" + right).word()).isEqualTo("AWAITING_PAYMENT");
        assertThat(api.pay(unpaid, sale + "-ann", 100).text("outcome")).isEqualTo("REFUND_DUE");
        assertThat(api.asOperator("/payments/totals?outcome=REFUND_DUE&saleId=" + sale)
                        .json()
                        .at("/items/0/amount")
                        .asInt())
                .isEqualTo(200);
        assertThat(api.changeOnce(voids, "key", "{'unitPrice': 100, 'reason': 'typo'}")
                        .json()
                        .toString())
                .startsWith(totals);
        assertThat(api.changeOnce(voids, "key", "{'unitPrice': 10000}").word()).isEqualTo("KEY_REUSED");

        // With an abandonLimit of 1, a cancel would have been their last chance.
        api.buyWhenOffered(sale, "ann", "again");
        api.change("/sales/" + sale + "/rebuild", "");
        api.buyWhenOffered(sale, "bob", "again");
        assertThat(api.buyPatiently(sale, "dee", "k", "").word()).isEqualTo("SOLD_OUT");
        assertConsistent(sale);
        JsonNode story = api.asOperator("/sales/" + sale + "/buyers/dee").json();
        assertThat(story.get("sellOuts").findValuesAsText("soldOut")).startsWith("true", "false");
    }

    @Test
    void theFreeOrdersOfAListAreVoidedWithoutRestockAndItsBuyersBlocked() {
        String sale = api.sale("", 3);
        api.edit(sale, "{'items': [{'sku': '%s-0', 'price': 0}]}".formatted(sale));
        String bot = "bot-" + sale;
        String bots = await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.buy(sale, bot, "k", "{'expectedPrice': 0}"),
                        answer -> answer.word().equals("ACCEPTED"))
                .orderId();
        String anns = api.buyWhenOffered(sale, "ann", "k");
        api.awaitOrder(bots, "PAID");
        api.upload(sale, "buyerId\n" + bot + "\n");

        api.voidOrders(sale, "{'list': '%s', 'restock': false, 'block': true}".formatted(sale));

        api.awaitOrder(bots, "CANCELLED");
        api.awaitOrder(anns, "PAID");
        assertThat(api.asOperator("/buyers/" + bot).json().get("lists").toString())
                .contains("blocked");
        assertConsistent(sale);
        api.awaitRemaining(sale, 1);
        api.delete("/lists/blocked/buyers/" + bot);
    }

    @Test
    void aPurchaseThatKafkaDoesNotHaveYetIsVoidedAndALaterOneIsNot() {
        String sale = api.sale("", 2);
        AtomicReference<String> early = new AtomicReference<>();
        stack.frozen("kafka", () -> {
            early.set(await().atMost(Stack.PATIENCE)
                    .until(
                            () -> api.buy(sale, "ann", "k", ""),
                            answer -> answer.word().equals("PENDING"))
                    .orderId());
            assertThat(api.voidOrders(sale, "{'unitPrice': 100}").json().toString())
                    .contains("\"orders\":0", "\"complete\":false");
        });
        String later = api.buyWhenOffered(sale, "bob", "k");

        assertThat(api.awaitOrder(early.get(), "CANCELLED").text("voided")).isEqualTo("true");
        api.awaitRemaining(sale, 1);
        assertConsistent(sale);
        assertThat(api.asOperator("/orders/" + later).word()).isEqualTo("AWAITING_PAYMENT");
    }

    @Test
    void aVoidOfAnOrderThatMayStillBeOnItsWayIsToBeSentAgain() {
        String sale = api.sale("", 1);
        String voids = "/sales/" + sale + "/voids";
        String body = "{'orderIds': ['%s']}";
        AtomicReference<String> order = new AtomicReference<>();
        stack.withRowLocked(sale, () -> {
            order.set(api.buyWhenOffered(sale, "ann", "k"));
            Answer early = api.send(api.post("/admin/v1" + voids, api.operatorKey, body.formatted(order.get()))
                    .header("Idempotency-Key", "key"));
            assertThat(early.status()).isEqualTo(503);
            assertThat(early.text("detail")).contains(order.get(), "is not in the ledger, which is behind");
            assertThat(api.asOperator(voids).json().get("items")).isEmpty();
        });

        assertThat(api.changeOnce(voids, "key", body.formatted(order.get())).text("orders"))
                .isEqualTo("1");
        assertThat(api.awaitOrder(order.get(), "CANCELLED").text("voided")).isEqualTo("true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'restock': true}                                               | at least one of
            {'orderIds': ['other_cfeb1a2a586036e10691f5d2']}                | this sale's orders
            {'orderIds': ['SALE_cfeb1a2a586036e10691f5d2']}                 | There is no order
            {'from': '2027-01-02T00:00:00Z', 'to': '2027-01-01T00:00:00Z'}  | must be after
            {'list': 'nobody-made-this'}                                    | no buyer list
            {'unitprice': 1}                                                | unitprice
            """)
    void aBadVoidNamesItsCauseAndIsNotStored(String body, String cause) {
        String sale = api.sale("", 1);

        assertThat(api.voidOrders(sale, body.replace("SALE", sale)).text("detail"))
                .contains(cause);
        assertThat(api.asOperator("/sales/" + sale + "/voids").json().get("items"))
                .isEmpty();
    }

    @Test
    void anExtensionMovesEachUnpaidDeadlineOnceAndOnlyThoseWhoAskHearOfIt() {
        FeedFollower shop = new FeedFollower(stack);
        String usual = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(stack.orderDb
                        .queryForObject("SELECT published FROM feed_head", String.class)
                        .getBytes(UTF_8));
        String sale = api.sale("", 3);
        String unpaid = api.buyWhenOffered(sale, "ann", "k");
        String paid = api.buyWhenOffered(sale, "bob", "k");
        Instant before =
                Instant.parse(api.awaitOrder(unpaid, "AWAITING_PAYMENT").text("payBy"));
        api.awaitOrder(paid, "AWAITING_PAYMENT");
        api.pay(paid, sale + "-bob", 100);
        String extensions = "/sales/" + sale + "/extensions";

        for (int repeat = 0; repeat < 2; repeat++) {
            assertThat(api.changeOnce(extensions, "key", "{'seconds': 600}").text("orders"))
                    .isEqualTo("1");
        }

        assertThat(api.changeOnce(extensions, "key", "{'seconds': 60}").word()).isEqualTo("KEY_REUSED");
        Answer order = api.asOperator("/orders/" + unpaid);
        assertThat(Instant.parse(order.text("payBy"))).isEqualTo(before.plusSeconds(600));
        assertThat(Instant.parse(order.text("payableUntil"))).isEqualTo(before.plusSeconds(630));
        await().atMost(Stack.PATIENCE)
                .until(() -> shop.readOn() && shop.of(sale).size() == 4);
        assertThat(shop.of(sale))
                .filteredOn(event -> event.get("orderId").asText().equals(unpaid))
                .map(event -> event.get("type").asText() + " "
                        + Instant.parse(event.at("/order/payBy").asText()))
                .containsExactly("order.created " + before, "order.extended " + before.plusSeconds(600));
        assertThat(api.asOperator("/events?limit=1000&cursor=" + usual).json().findValuesAsText("type"))
                .contains("order.paid")
                .doesNotContain("order.extended");

        assertThat(api.edit(sale, "{'paymentSeconds': 7200}").status()).isEqualTo(200);
        Answer later = api.awaitOrder(api.buyWhenOffered(sale, "cy", "k"), "AWAITING_PAYMENT");
        assertThat(Instant.parse(later.text("payBy"))).isAfter(before.plusSeconds(6_000));
    }

    @Test
    void anAdmissionIsToldWithoutItsToken() {
        FeedFollower shop = new FeedFollower(stack);
        Line line = new Line(api, api.sale("'mode': 'QUEUE'", 1));
        line.join("ann");
        String token = line.awaitStatus("ann", "ADMITTED").text("token");

        await().atMost(Stack.PATIENCE)
                .until(() -> shop.readOn() && !shop.admissions(line.sale()).isEmpty());

        assertThat(shop.admissions(line.sale()))
                .singleElement()
                .asString()
                .contains("ticket.admitted", "\"buyerId\":\"ann\"", "expiresAt")
                .doesNotContain(token);
    }

    @Test
    void theChecksNameWhatIsWrongBeforeTheStart() {
        String sale = api.sale("'startsAt': '2099-01-01T00:00:00Z'", 1);
        // The tests' stack has one broker, and no warm-up.
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(notPassed(sale)).containsExactly("WARMED_UP", "TOPICS_REPLICATED"));

        api.upload(sale, "buyerId\n");
        api.edit(
                sale,
                "{'startsAt': '2020-01-01T00:00:00Z', 'audience': '%1$s', 'items': [{'sku': '%1$s-0', 'price': 19}]}"
                        .formatted(sale));
        String hook = api.change(
                        "/webhooks",
                        "{'url': 'http://127.0.0.1:%d/', 'types': ['order.partly_refunded']}"
                                .formatted(Launcher.freePorts()))
                .text("id");
        try {
            assertThat(notPassed(sale)).contains("WEBHOOKS_ANSWERING", "PRICES", "AUDIENCE", "START");
        } finally {
            api.delete("/webhooks/" + hook);
        }
        api.close(sale);
        assertThat(notPassed(sale)).contains("LOADED");
    }

    private List<String> notPassed(String sale) {
        return api.asOperator("/sales/" + sale + "/checks")
                .json()
                .path("checks")
                .valueStream()
                .filter(check -> !check.get("status").asText().equals("PASSED"))
                .map(check -> check.get("name").asText())
                .toList();
    }

    private void assertConsistent(String sale) {
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }
}
