package io.seckill.engine.line;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.rate.OrderLine;
import io.seckill.common.wire.rate.Rates;
import io.seckill.common.wire.sale.Entry;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.raffle.RankScript;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Rates in each mode. The first rate is not the first in the alphabet, and one id ends like another. */
class RatesTest extends LineFixture {
    private static final String FAMILY = "'rates': {'child': 2, 'grown-up': 2, 'up': 0}";

    @Test
    void aFamilyGetsAllItsSeatsOrNoneAndARepeatMustAskForTheSame() {
        instant(7);

        Purchase family = buy("ann", "{'sku': 'a', " + FAMILY + ", 'expectedAmount': 3000, 'expectedPrice': 1000}");

        assertThat(family.lines())
                .containsExactly(new OrderLine("grown-up", "Adult", 2, 1_000), new OrderLine("child", "Child", 2, 500));
        assertThat(family)
                .extracting(Purchase::quantity, Purchase::unitPrice, Purchase::network)
                .containsExactly(4, 1_000L, "0123456789abcdef");
        assertThat(buy("ann", "{'sku': 'a', 'rates': {'grown-up': 2, 'child': 2}}"))
                .isEqualTo(family);
        assertThat(refusal("ann", "{'sku': 'a', 'rates': {'grown-up': 1, 'child': 3}}"))
                .contains("KEY_REUSED");
        assertThat(refusal("ann", "{'sku': 'a', 'quantity': 4}")).contains("KEY_REUSED");
        assertThat(refusal("bob", "{'sku': 'a', " + FAMILY + "}")).contains("NOT_ENOUGH_STOCK");
        assertThat(buy("bob", "{'sku': 'a', 'quantity': 2}").lines())
                .containsExactly(new OrderLine("grown-up", "Adult", 2, 1_000));
        assertThat(buy("cy", "{'sku': 'a', 'rates': {'up': 1}}").unitPrice()).isEqualTo(7);
        assertThat(buy("dee", "{'sku': 'b'}").lines()).isNull();
    }

    @Test
    void aWrongRequestIsRefusedByItsCauseAndTakesNothing() {
        instant(7);

        Map.of(
                        "'sku': 'a', 'rates': {'senior': 1}",
                        "has no rate 'senior'. Its rates are grown-up, child, up.",
                        "'sku': 'b', 'rates': {'child': 1}",
                        "Send 'quantity' in place of 'rates'",
                        "'sku': 'a', 'rates': {'child': 0}",
                        "must add up to 1",
                        "'sku': 'a', 'rates': {'child': 10000, 'up': 1}",
                        "must add up to 1",
                        "'sku': 'a', 'rates': {'child': -1}",
                        "'rates.child' must be a whole number",
                        "'sku': 'a', 'rates': {'child=1,up': 1}",
                        "must have names of",
                        "'sku': 'a', 'rates': {'child': 1}, 'quantity': 2",
                        "is not the sum",
                        "'sku': 'a', 'rates': {'child': 9}",
                        "LIMIT_REACHED",
                        "'sku': 'a', " + FAMILY + ", 'expectedAmount': 4000",
                        "\"amountDue\":3000,\"ratePrices\":{\"grown-up\":1000,\"child\":500")
                .forEach((fields, why) ->
                        assertThat(refusal("ann", "{" + fields + "}")).contains(why));

        assertThat(TestRedis.balance(sale).left()).containsEntry("a", 7L);
    }

    @Test
    void aTokenBuysItsTicketsRatesUnlessThePurchaseNamesOthers() {
        open(TestRedis.PAST, 4, 8, 8);
        offer(0, 1_000, 500);
        join("ann", "{'sku': 'a', " + FAMILY + "}");
        join("bob", "{'sku': 'a', 'quantity': 4}");
        assertThatThrownBy(() -> join("cy", "{'sku': 'a', 'alternatives': ['b'], " + FAMILY + "}"))
                .hasMessageContaining("'b' has no rate");
        offer(0, 1_000, 600);
        rebuild(takeOutbox());
        advance();

        assertThat(ticket("ann"))
                .extracting(Ticket::rates, Ticket::ratePricesAtJoin)
                .containsExactly(Map.of("grown-up", 2, "child", 2), Map.of("grown-up", 1_000L, "child", 500L));
        assertThat(OrderLine.total(
                        buy("ann", "{'token': '" + ticket("ann").token() + "'}").lines()))
                .isEqualTo(3_200);
        String token = "{'token': '" + ticket("bob").token() + "', ";
        assertThat(refusal("bob", token + "'rates': {'child': 3}}")).contains("TOKEN_INVALID");
        assertThat(OrderLine.total(buy("bob", token + "'rates': {'child': 3, 'grown-up': 1}}")
                        .lines()))
                .isEqualTo(2_800);
    }

    @Test
    void aRafflesWinnerPaysForEachRateTheLowerOfTwoPrices() {
        open(TestRedis.FUTURE, 4, 3, 4);
        makeItARaffle();
        offer(0, 1_000, 500);
        offer(1, 1_200, 600);
        String entryId = join("ann", "{'sku': 'a', 'alternatives': ['b'], 'expectedAmount': 3000, " + FAMILY + "}")
                .entryId();
        offer(1, 1_100, 900);
        start();
        rebuildAfterWipe("ann");

        new RankScript(0, List.of(new Entry(entryId, "a|b", 4, 1)))
                .run(TestRedis.STORE, sale)
                .block();
        advance();

        assertThat(takePurchases().get(0).lines())
                .containsExactly(new OrderLine("grown-up", "Adult", 2, 1_100), new OrderLine("child", "Child", 2, 600));
    }

    private void instant(int stock) {
        definition = TestRedis.definition(TestRedis.PAST, null, 8, 1, stock, stock);
        sale = TestRedis.load(definition);
        offer(0, 1_000, 500);
    }

    private void offer(int item, long adult, long child) {
        Rates rates = new Rates(List.of(
                new Rates.Rate("grown-up", "Adult", adult),
                new Rates.Rate("child", "Child", child),
                new Rates.Rate("up", "Baby", 7)));
        change(json -> ((ObjectNode) json.at("/items/" + item))
                .put("price", adult)
                .set("rates", Json.convert(rates, JsonNode.class)));
        sale = LoadedSale.of(definition, sale.generation());
    }

    private Purchase buy(String buyer, String json) {
        return TestBuyer.purchase(sale, buyer, "k", json);
    }

    private String refusal(String buyer, String json) {
        return new String(
                catchThrowableOfType(ProblemException.class, () -> buy(buyer, json))
                        .problem()
                        .body(),
                UTF_8);
    }
}
