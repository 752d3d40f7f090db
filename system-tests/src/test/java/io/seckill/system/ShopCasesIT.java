package io.seckill.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that users of other shop and flash-sale systems have met. */
@Tag("slow")
class ShopCasesIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void twoHundredBuyersOnTwoGatewaysGetOneUnit() {
        String sale = api.sale("", 1);

        List<Answer> answers = Crowd.of(200, 200, n -> api.buy(sale, "b" + n, "k", ""));

        assertThat(answers)
                .filteredOn(answer -> answer.word().equals("SOLD_OUT"))
                .hasSize(199);
        assertThat(stack.settledOrders(sale, 1).keySet())
                .containsExactlyElementsOf(answers.stream()
                        .filter(answer -> answer.status() == 202)
                        .map(Answer::orderId)
                        .toList());
    }

    @Test
    void aPurchaseWhoseAnswerWasDroppedIsFoundBySendingItAgain() throws IOException {
        String sale = api.sale("'limitPerBuyer': 5", 5);
        URI address = URI.create(api.url("/api/v1/sales/" + sale + "/purchases"));
        Map<String, String> stored;
        try (Socket unread = new Socket(InetAddress.getLoopbackAddress(), address.getPort())) {
            String request = "POST %s HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\nIdempotency-Key: k\r\n\r\n"
                    .formatted(address.getPath(), api.token("dropped"));
            unread.getOutputStream().write(request.getBytes(UTF_8));
            stored = stack.settledOrders(sale, 1);
        }

        List<Answer> retries = Crowd.of(8, 8, n -> api.buyPatiently(sale, "dropped", "k", ""));

        assertThat(retries).extracting(Answer::orderId).hasSameElementsAs(stored.keySet());
        assertThat(retries.get(0).header("Location"))
                .isEqualTo("/api/v1/orders/" + retries.get(0).orderId());
        assertThat(api.asBuyer("dropped", "/api/v1/sales/" + sale + "/purchases")
                        .json()
                        .get("items"))
                .hasSize(1);
    }

    @Test
    void theSameKeyWithAnotherSizeIsRefused() {
        String sale = api.sale("'limitPerBuyer': 5", 5, 5);
        Answer first = api.buyPatiently(sale, "sizes", "k", "{'sku': '" + sale + "-0'}");

        assertThat(api.buy(sale, "sizes", "k", "{'sku': '" + sale + "-1'}"))
                .extracting(Answer::status, Answer::word)
                .containsExactly(422, "KEY_REUSED");
        assertThat(api.buy(sale, "sizes", "k", "{'sku': '" + sale + "-0', 'quantity': 1}")
                        .orderId())
                .isEqualTo(first.orderId());
    }

    @Test
    void aBuyerWhoAsksForTwoSizesAtOnceGetsOneOrder() {
        String sale = api.sale("", 50, 50);

        List<Answer> answers = Crowd.of(
                40, 40, n -> api.buyPatiently(sale, "pair" + n / 2, "k" + n, "{'sku': '" + sale + "-" + n % 2 + "'}"));

        assertThat(Crowd.tally(answers)).isEqualTo(Map.of("ACCEPTED", 20L, "LIMIT_REACHED", 20L));
        assertThat(answers.stream()
                        .flatMap(answer -> answer.json().path("orderIds").valueStream())
                        .map(JsonNode::asText))
                .containsExactlyInAnyOrderElementsOf(Crowd.accepted(answers));
        assertThat(stack.settledOrders(sale, 20)).containsOnlyKeys(Crowd.accepted(answers));
    }

    @Test
    void senselessQuantitiesAreRefusedAndChangeNothing() {
        String sale = api.sale("'limitPerBuyer': 5", 5);

        for (String quantity : List.of("-1", "0", "1.5", "2147483648")) {
            Answer answer = api.buy(sale, "odd", "k", "{'quantity': " + quantity + "}");
            assertThat(answer)
                    .as(quantity)
                    .extracting(Answer::status, Answer::word)
                    .containsExactly(400, "INVALID_REQUEST");
            assertThat(answer.text("detail")).contains("quantity");
        }

        assertThat(api.buyPatiently(sale, "odd", "k", "{'quantity': 5}").word()).isEqualTo("ACCEPTED");
        assertThat(api.buy(sale, "next", "k", "").word()).isEqualTo("SOLD_OUT");
    }

    @Test
    void aWinnerWhoPollsWhileStockServiceIsStoppedIsNeverLost() {
        String sale = api.sale("", 10);
        List<Answer> answers = new ArrayList<>();

        stack.without(List.of("stock"), () -> {
            answers.addAll(Crowd.of(15, 1, n -> api.buyPatiently(sale, "poller" + n, "k", "")));
            assertThat(Crowd.tally(answers)).isEqualTo(Map.of("ACCEPTED", 10L, "SOLD_OUT", 5L));
            for (int n = 0; n < 10; n++) {
                assertThat(api.asBuyer("poller" + n, answers.get(n).header("Location"))
                                .word())
                        .isEqualTo("ACCEPTED");
            }
        });

        await().atMost(Stack.PATIENCE).pollInterval(Duration.ofMillis(200)).until(() -> {
            String status =
                    api.asBuyer("poller0", answers.get(0).header("Location")).word();
            assertThat(status).isIn("ACCEPTED", "AWAITING_PAYMENT");
            return status.equals("AWAITING_PAYMENT");
        });
    }

    /** The second SKU starts as the first one's entries in Redis do. */
    @Test
    void aSkuWithBlanksAndSlashesIsSoldInALineEditedAndExported() {
        String sku = "TEE S/M";
        String other = sku + " 000000 00001";
        String path = "/products/TEE%20S%2FM";
        Answer created = api.change("/products", "{'sku': '" + sku + "', 'name': 'T', 'listPrice': 200, 'stock': 2}");
        assertThat(created.status()).isEqualTo(201);
        assertThat(created.header("Location")).isEqualTo("/admin/v1" + path);
        api.put("/products", "sku,name,price,stock\n" + other + ",T,2 CNY,1\nTEE/../S,T,2 CNY,1\n");
        assertThat(api.patch(path, "{'name': 'Tee'}").text("name")).isEqualTo("Tee");
        assertThat(api.adjust(path, "{'delta': 2, 'reason': 'found'}").text("stock"))
                .isEqualTo("4");
        assertThat(api.asOperator(path + "/timeline").json().get("items")).hasSize(3);
        assertThat(api.asOperator("/products?limit=1&cursor=VEVFIFMvTQ").json().findValuesAsText("sku"))
                .containsExactly(other);
        assertThat(api.delete("/products/TEE%2F..%2FS").status()).isEqualTo(204);

        String sale = api.saleOf(
                "'mode': 'QUEUE', 'startsAt': '2999-01-01T00:00:00Z', 'tokenSeconds': 3600",
                Api.item(sku, 1),
                Api.item(other, 1));
        Line line = new Line(api, sale);
        api.edit(sale, "{'items': [{'sku': '" + sku + "', 'price': 150, 'limitPerBuyer': 1}]}");
        api.patiently(() -> line.joining("other", "{'sku': '" + other + "'}"));
        api.patiently(() -> line.joining("first", "{'sku': '" + sku + "'}"));
        api.edit(sale, "{'startsAt': '2020-01-01T00:00:00Z'}");
        assertThat(line.awaitStatus("other", "ADMITTED").text("sku")).isEqualTo(other);
        String order = line.checkOut("first", "").orderId();
        api.awaitOrder(order, "AWAITING_PAYMENT");
        assertThat(api.patiently(() -> line.joining("second", "{'sku': '" + sku + "'}"))
                        .text("position"))
                .isEqualTo("1");
        api.change("/sales/" + sale + "/rebuild", "");
        api.adjust("/sales/" + sale, "{'sku': '" + sku + "', 'delta': 1, 'reason': 'more'}");
        assertThat(line.awaitStatus("second", "ADMITTED").text("sku")).isEqualTo(sku);

        assertThat(api.settledAudit(sale).get("consistent").asBoolean()).isTrue();
        assertThat(export("/orders.csv?sku=TEE%20S%2FM")).contains(order + "," + sale + ",first,TEE S/M,1,1.50,");
        assertThat(export("/sales/" + sale + "/tickets.csv")).contains("," + sku + ",", "," + other + ",");

        Raffle raffle = new Raffle(api, api.saleOf(Raffle.RULES, Api.item(sku, 1)));
        String entry = raffle.enter("lucky", "").text("entryId");
        raffle.closeEntries();
        assertThat(raffle.order()).containsExactly(entry);
        assertThat(raffle.entries().body()).endsWith(entry + ",TEE S/M,1,1\n");
        assertThat(stack.launcher
                        .attempt("verify-draw", api.url(""), raffle.sale())
                        .output())
                .contains("1," + entry + ",TEE S/M,1,");
        String won = raffle.line().awaitStatus("lucky", "USED").orderId();
        assertThat(api.awaitOrder(won, "AWAITING_PAYMENT").text("sku")).isEqualTo(sku);
    }

    private String export(String path) {
        return Api.exchange(api.request("/admin/v1" + path, api.operatorKey)).body();
    }

    /** JavaScript and Excel change an id only when they can take it for a number, a date or a formula. */
    @ParameterizedTest
    @ValueSource(strings = {"007", "1E5", "2027-03-01"})
    void anOrderIdStaysTextEvenWhenItsSaleLooksLikeANumber(String sale) {
        api.asOperator("/products", "{'sku': '" + sale + "', 'name': 'N', 'listPrice': 1, 'stock': 1}");
        api.asOperator(
                "/sales",
                "{'id': '" + sale + "', 'title': 'N', 'currency': 'JPY', 'items': [{'sku': '" + sale
                        + "', 'price': 1}]}");

        JsonNode id = api.buyPatiently(sale, "exported", "k", "").json().get("orderId");

        assertThat(id.isTextual()).isTrue();
        assertThat(id.asText()).matches("[A-Za-z0-9][A-Za-z0-9.-]*_[0-9a-f]{24}");
        assertThat(api.asOperator("/orders/" + id.asText()).text("saleId")).isEqualTo(sale);
    }
}
