package io.seckill.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.io.ByteArrayInputStream;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PurchaseIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void anOrderKeepsWhatTheBuyerSentAndOnlyTheyCanReadIt() {
        String sale = api.sale("'limitPerBuyer': 3, 'paymentSeconds': 60", 5);
        String buyer = "张三 <b>+%2F\r\nX: y";
        Answer purchase = api.buyPatiently(
                sale, buyer, "key \"1\"", "{'quantity': 3, 'expectedPrice': 100, 'metadata': {'地址': '=1|\\n😀'}}");
        stack.settledOrders(sale, 1);

        Answer order = api.asBuyer(buyer, purchase.header("Location"));

        assertThat(Stream.of("buyerId", "quantity", "total", "currency", "status")
                        .map(order::text))
                .containsExactly(buyer, "3", "300", "CNY", "AWAITING_PAYMENT");
        assertThat(order.json().at("/metadata/地址").asText()).isEqualTo("=1|\n😀");
        assertThat(Instant.parse(order.text("payBy")))
                .isBetween(
                        Instant.parse(order.text("createdAt")).plusSeconds(60),
                        Instant.now().plusSeconds(60));
        assertThat(api.asBuyer(buyer, "/api/v1/orders").json().get("items")).containsExactly(order.json());
        assertThat(api.asOperator("/orders?buyerId=" + URLEncoder.encode(buyer, UTF_8))
                        .json()
                        .get("items"))
                .containsExactly(order.json());
        assertThat(api.send(api.request(purchase.header("Location"), api.token("spy"))
                                .header("Seckill-Buyer", URLEncoder.encode(buyer, UTF_8)))
                        .word())
                .isEqualTo("NOT_FOUND");
        api.awaitRemaining(sale, 2);
        assertThat(api.asOperator("/sales/" + sale)
                        .json()
                        .at("/items/0/remaining")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aSaleIsLoadedAheadAndOpensAndEndsByItself() {
        String later = api.sale("'startsAt': '2999-01-01T08:00:00+08:00'", 1);
        assertThat(api.buy(later, "early", "k", "").word()).isEqualTo("NOT_STARTED");
        assertThat(Stream.of("state", "startsAt").map(api.asAnyone("/api/v1/sales/" + later)::text))
                .containsExactly("SCHEDULED", "2999-01-01T00:00:00Z");
        assertThat(api.buy(
                                api.sale("'startsAt': '2020-01-01T00:00:00Z', 'endsAt': '2020-01-02T00:00:00Z'", 1),
                                "late",
                                "k",
                                "")
                        .word())
                .isEqualTo("ENDED");

        Instant start = Instant.parse(api.asAnyone("/api/v1/time").text("now")).plusSeconds(3);
        String soon = api.sale("'startsAt': '" + start + "'", 1);
        Answer first = await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofMillis(110))
                .until(
                        () -> {
                            Instant asked = Instant.now();
                            Answer answer = api.buy(soon, "eager", "k", "");
                            assertThat(answer.word().equals("NOT_STARTED") && asked.isAfter(start))
                                    .as("refused after the start")
                                    .isFalse();
                            return answer;
                        },
                        answer -> !answer.word().equals("NOT_STARTED"));

        assertThat(Instant.parse(api.asBuyer("eager", first.header("Location")).text("createdAt")))
                .isAfterOrEqualTo(start);
    }

    @Test
    void askingForTooManyDoesNotSellOutTheRest() {
        String sale = api.sale("'limitPerBuyer': 2", 1);

        assertThat(api.buy(sale, "two", "k", "{'quantity': 2}").word()).isEqualTo("NOT_ENOUGH_STOCK");
        assertThat(api.buy(sale, "two", "k", "{'expectedPrice': 99}"))
                .extracting(Answer::word, answer -> answer.text("price"))
                .containsExactly("PRICE_CHANGED", "100");
        assertThat(api.buyPatiently(sale, "two", "k", "").word()).isEqualTo("ACCEPTED");
    }

    @Test
    void eachBadRequestGetsItsCodeAndItsCause() {
        String sale = api.sale("", 1, 1);
        String path = "/api/v1/sales/" + sale + "/purchases";
        String item = "{'sku': '" + sale + "-0'";
        byte[] huge = new byte[16 * 1024 + 1];

        refuses(api.post(path, "nonsense", "{broken"), "UNAUTHENTICATED", "JWT");
        refuses(api.post(path, api.operatorKey, ""), "UNAUTHENTICATED", "JWT");
        refuses(api.post(path, api.token("a"), item + "}"), "INVALID_REQUEST", "Idempotency-Key");
        refuses(api.purchase(sale, "a", "k".repeat(129), item + "}"), "INVALID_REQUEST", "Idempotency-Key");
        refuses(api.purchase(sale, "a", "k", "{broken"), "INVALID_REQUEST", "not valid JSON");
        refuses(api.purchase(sale, "a", "k", item + ", 'qty': 1}"), "INVALID_REQUEST", "qty");
        refuses(api.purchase(sale, "a", "k", "{}"), "INVALID_REQUEST", "sku");
        refuses(
                api.purchase(sale, "a", "k", item + ", 'metadata': {'k': '" + "x".repeat(2048) + "'}}"),
                "INVALID_REQUEST",
                "metadata");
        refuses(api.purchase(sale, "b", "k", "").DELETE(), "METHOD_NOT_ALLOWED", "POST, GET");
        refuses(
                api.purchase(sale, "b", "k", "").POST(HttpRequest.BodyPublishers.ofByteArray(huge)),
                "TOO_LARGE",
                "16384");
        refuses(
                api.purchase(sale, "b", "k", "")
                        .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(huge))),
                "TOO_LARGE",
                "16384");
        refuses(
                api.purchase(sale, "b", "k", item + "}").setHeader("Content-Type", "text/plain"),
                "UNSUPPORTED_MEDIA_TYPE",
                "application/json");
        refuses(api.purchase("no-such-sale", "b", "k", ""), "NOT_FOUND", "no-such-sale");
        refuses(api.purchase(sale.toUpperCase(Locale.ROOT), "b", "k", ""), "NOT_FOUND", "no sale");
        refuses(api.purchase(sale, "b", "k", "{'sku': 'hat'}"), "NOT_FOUND", "hat");
        refuses(api.purchase(sale, "b", "k", item + ", 'token': 't'}"), "TOKEN_INVALID", "no waiting line");
        refuses(api.request("/api/v1/orders?limit=1001", api.token("c")), "INVALID_REQUEST", "limit");
        refuses(api.request("/api/v1/orders?cursor=%E2%82%AC", api.token("c")), "INVALID_REQUEST", "cursor");
        refuses(api.request("/api/v1/orders?buyerId=a", api.token("c")), "INVALID_REQUEST", "buyerId");
        refuses(api.request("/api/v1/orders/a%00b", api.token("c")), "NOT_FOUND", "id");

        assertThat(api.buyPatiently(sale, "a", "k", item + "}").word()).isEqualTo("ACCEPTED");
    }

    /** The two gateways' own buckets together would allow twice as many. */
    @Test
    void aBuyersRateIsLimitedAcrossGateways() {
        long started = System.nanoTime();
        List<Answer> answers = Crowd.of(400, 4, n -> api.asBuyer("impatient", "/api/v1/orders"));
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started) + 1;

        assertThat(answers).filteredOn(answer -> answer.status() == 200).hasSizeBetween(20, (int) (20 + 10 * seconds));
        assertThat(answers)
                .filteredOn(answer -> answer.status() != 200)
                .isNotEmpty()
                .allSatisfy(answer -> {
                    assertThat(answer.word()).isEqualTo("RATE_LIMITED");
                    assertThat(answer.header("Retry-After")).isEqualTo("1");
                });
        assertThat(api.asBuyer("calm", "/api/v1/orders").status()).isEqualTo(200);
    }

    private void refuses(HttpRequest.Builder request, String code, String cause) {
        Answer answer = api.send(request);
        assertThat(answer.word()).as("%s", answer.json()).isEqualTo(code);
        assertThat(answer.text("detail")).contains(cause);
    }
}
