package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class RunningSaleIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void editingTheTitleAfterThreeWereSoldLeavesTheStock() {
        String sale = api.sale("", 10);
        Crowd.of(3, 3, n -> api.buyPatiently(sale, "t" + n, "k", ""));

        assertThat(api.edit(sale, "{'title': 'New', 'items': [{'sku': '" + sale + "-0', 'price': 100, 'stock': 10}]}")
                        .text("field"))
                .isEqualTo("items[0].stock");
        assertThat(api.edit(sale, "{'title': 'New', 'limitPerBuyer': 1, 'reason': 'typo'}")
                        .text("title"))
                .isEqualTo("New");

        await().atMost(Stack.PATIENCE)
                .until(() -> api.asAnyone("/api/v1/sales/" + sale).text("title").equals("New"));
        api.awaitRemaining(sale, 7);
        JsonNode change = api.asOperator("/sales/" + sale + "/timeline").json().at("/items/1");
        assertThat(Stream.of("action", "by", "reason", "detail")
                        .map(field -> change.get(field).asText()))
                .containsExactly("sale.edited", "local", "typo", "title: \"Drop\" → \"New\"");
    }

    @Test
    void aBuyerWhoHoldsTheOldPageIsToldTheNewPriceAndOldOrdersKeepTheirs() {
        String sale = api.sale("", 10);
        String before =
                api.buyPatiently(sale, "early", "k", "{'expectedPrice': 100}").orderId();
        api.edit(sale, "{'items': [{'sku': '" + sale + "-0', 'price': 0}]}");
        await().atMost(Stack.PATIENCE)
                .until(() -> api.asAnyone("/api/v1/sales/" + sale)
                                .json()
                                .at("/items/0/price")
                                .asInt(-1)
                        == 0);

        assertThat(api.buyPatiently(sale, "later", "k", "{'expectedPrice': 100}"))
                .extracting(Answer::word, answer -> answer.text("price"))
                .containsExactly("PRICE_CHANGED", "0");
        assertThat(api.buyPatiently(sale, "early", "k", "{'expectedPrice': 100}")
                        .orderId())
                .isEqualTo(before);
        String free =
                api.buyPatiently(sale, "later", "k", "{'expectedPrice': 0}").orderId();
        assertThat(stack.settledOrders(sale, 2)).isEqualTo(Map.of(before, "AWAITING_PAYMENT", free, "PAID"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7})
    void stockRisesAtAnyTimeAndIsCutOnlyInAPauseAndOnlyWhereItIsFree(int shards) {
        String sale = api.sale("'shards': " + shards, 2);
        String sku = sale + "-0";
        Function<Integer, Answer> adjust = delta ->
                api.adjust("/sales/" + sale, "{'sku': '%s', 'delta': %d, 'reason': 'count'}".formatted(sku, delta));
        Crowd.of(2, 2, n -> api.buyPatiently(sale, "s" + n, "k", ""));
        assertThat(adjust.apply(5).word()).isEqualTo("NOT_ENOUGH_STOCK");
        api.adjust("/products/" + sku, "{'delta': 5, 'reason': 'delivery'}");

        assertThat(adjust.apply(5).status()).isEqualTo(200);
        api.buyWhenOffered(sale, "third", "k");
        assertThat(adjust.apply(-1).word()).isEqualTo("CONFLICT");
        assertThat(api.change("/sales/" + sale + "/pause", "").text("state")).isEqualTo("PAUSED");
        assertThat(adjust.apply(-5).word()).isEqualTo("NOT_ENOUGH_STOCK");
        assertThat(adjust.apply(-3).status()).isEqualTo(200);
        api.change("/sales/" + sale + "/resume", "");

        api.buyWhenOffered(sale, "fourth", "k");
        assertThat(api.buyPatiently(sale, "fifth", "k", "").word()).isEqualTo("SOLD_OUT");
        assertThat(Stream.of("stock", "available").map(api.asOperator("/products/" + sku)::text))
                .containsExactly("7", "3");
        assertThat(api.settledAudit(sale).get("consistent").asBoolean()).isTrue();
    }

    @Test
    void anAdjustmentCountsOnceForItsKey() {
        String sale = api.sale("", 1);
        for (String path : List.of("/products/" + sale + "-0", "/sales/" + sale)) {
            String body = "{" + (path.contains("sales") ? "'sku': '" + sale + "-0', " : "")
                    + "'reason': 'found', 'delta': 4}";
            Function<String, Answer> send =
                    json -> api.patiently(() -> api.post("/admin/v1" + path + "/adjustments", api.operatorKey, json)
                            .header("Idempotency-Key", "k"));

            assertThat(Crowd.of(6, 6, n -> send.apply(body)))
                    .extracting(Answer::status)
                    .containsOnly(200);
            assertThat(send.apply(body.replace("4}", "3}")).word()).isEqualTo("KEY_REUSED");
            assertThat(api.asOperator(path + "/adjustments", body).text("detail"))
                    .contains("Idempotency-Key");
            assertThat(api.asOperator(path + "/timeline").json().findValuesAsText("action"))
                    .hasSize(2);
        }
        api.awaitRemaining(sale, 5);
        assertThat(api.adjust("/products/" + sale + "-0", "{'delta': -1, 'reason': 'lost'}")
                        .word())
                .isEqualTo("NOT_ENOUGH_STOCK");
    }

    @Test
    void rulesChangeOnlyBeforeTheStartAndARefusedChangeDoesNotHoldUpTheStart() {
        String sale = api.sale("'startsAt': '2999-01-01T00:00:00Z'", 5);
        assertThat(api.edit(sale, "{'limitPerBuyer': 2}").status()).isEqualTo(200);
        assertThat(api.adjust("/sales/" + sale, "{'sku': '" + sale + "-0', 'delta': -6, 'reason': 'too many'}")
                        .word())
                .isEqualTo("NOT_ENOUGH_STOCK");
        await().atMost(Stack.PATIENCE).until(() -> !stack.redis.hexists(stack.redisKey(sale, "sale"), "fence"));
        assertThat(api.edit(sale, "{'currency': 'USD'}").text("field")).isEqualTo("currency");
        assertThat(api.edit(sale, "{'endsAt': '2998-01-01T00:00:00Z'}").text("field"))
                .isEqualTo("endsAt");
        api.edit(sale, "{'startsAt': '2020-01-01T00:00:00Z'}");

        api.buyWhenOffered(sale, "two", "1");
        api.buyWhenOffered(sale, "two", "2");
        assertThat(api.edit(sale, "{'title': 'Lost', 'limitPerBuyer': 1}").word())
                .isEqualTo("CONFLICT");
        api.edit(sale, "{'startsAt': '2999-01-01T00:00:00Z'}");
        assertThat(api.edit(sale, "{'limitPerBuyer': 1}").word()).isEqualTo("CONFLICT");
        assertThat(Stream.of("title", "limitPerBuyer").map(api.asOperator("/sales/" + sale)::text))
                .containsExactly("Drop", "2");
    }

    @Test
    void closingWaitsForEveryOrderAndGivesBackWhatIsUnsoldThenAndLater() {
        String sale = api.sale("'shards': 4", 10);
        List<String> orders = new ArrayList<>();
        stack.without(List.of("order"), () -> {
            orders.addAll(Crowd.accepted(Crowd.of(3, 3, n -> api.buyPatiently(sale, "c" + n, "k", ""))));
            assertThat(api.change("/sales/" + sale + "/close", "").status()).isEqualTo(202);
            stack.awaitShields(sale, "ENDED");
            assertThat(api.asOperator("/sales/" + sale).text("state")).isEqualTo("ENDED");
            assertThat(api.buyPatiently(sale, "c0", "k", "").orderId()).isEqualTo(orders.get(0));
        });
        api.close(sale);

        assertThat(stack.settledOrders(sale, 3).values()).containsOnly("AWAITING_PAYMENT");
        assertThat(api.asOperator("/products/" + sale + "-0").text("available")).isEqualTo("7");
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.redis.keys("seckill:{" + sale + "*").isEmpty()
                        && api.asAnyone("/api/v1/sales/" + sale).text("state").equals("CLOSED"));
        assertThat(api.asAnyone("/api/v1/sales?limit=1000").json().findValuesAsText("id"))
                .doesNotContain(sale);
        assertThat(api.buyPatiently(sale, "c0", "k", "").word()).isEqualTo("ENDED");
        assertThat(api.asBuyer("c0", "/api/v1/sales/" + sale + "/purchases")
                        .json()
                        .findValuesAsText("orderId"))
                .containsExactly(orders.get(0));
        assertThat(api.change("/sales/" + sale + "/resume", "").word()).isEqualTo("CONFLICT");

        assertThat(api.pay(orders.get(0), sale, 100).text("outcome")).isEqualTo("APPLIED");
        api.cancel("c1", orders.get(1));
        JsonNode audit = api.settledAudit(sale);
        assertThat(audit.get("consistent").asBoolean()).isTrue();
        assertThat(Stream.of("available", "held", "sold", "returned")
                        .map(count -> audit.at("/items/0/" + count).asInt()))
                .containsExactly(0, 1, 1, 8);
        assertThat(api.asOperator("/products/" + sale + "-0").text("available")).isEqualTo("8");
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 16, 64})
    void asManyBuyersAsUnitsAllGetOneOnAnyNumberOfShards(int shards) {
        String sale = api.sale("'shards': " + shards, 100);

        assertThat(Crowd.tally(Crowd.of(100, 20, n -> api.buyPatiently(sale, "n" + n, "k", ""))))
                .isEqualTo(Map.of("ACCEPTED", 100L));

        stack.awaitShields(sale, "SOLD_OUT");
        assertThat(stack.settledOrders(sale, 100).values()).containsOnly("AWAITING_PAYMENT");
        assertThat(Crowd.of(100, 20, n -> api.buyPatiently(sale, "n" + n, "k", "")))
                .extracting(Answer::word)
                .containsOnly("ACCEPTED");
        api.close(sale);
    }
}
