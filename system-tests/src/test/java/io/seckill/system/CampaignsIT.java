package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class CampaignsIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void manyAccountsInTwoSalesAtOnceGetExactlyWhatEachLimitAllows() {
        String rare = api.product(400);
        String plain = api.product(400);
        String campaign = api.campaign("'limitPerBuyer': 3, 'personClaim': 'phone_number', 'shards': 4");
        List<String> sales = Stream.generate(() -> api.saleOf(
                        "'campaignId': '" + campaign + "', 'limitPerBuyer': 2",
                        "{'sku': '" + rare + "', 'price': 100, 'stock': 200, 'limitPerBuyer': 1}",
                        Api.item(plain, 200)))
                .limit(2)
                .toList();

        List<Answer> answers = Crowd.of(
                12 * 12,
                24,
                n -> api.buyPatiently(
                        sales.get(n % 2),
                        n + "~person-" + n / 12,
                        "k",
                        "{'sku': '" + (n % 12 < 6 ? rare : plain) + "'}"));

        assertThat(Crowd.tally(answers)).isEqualTo(Map.of("ACCEPTED", 36L, "LIMIT_REACHED", 108L));
        assertThat(answers).map(answer -> answer.text("limitOf")).contains("ITEM", "CAMPAIGN");
        for (String sale : sales) {
            assertThat(api.settledAudit(sale).get("differences")).isEmpty();
            assertThat(stack.orderCount(sale, "REJECTED")).isZero();
        }
        int winner = answers.indexOf(answers.stream()
                .filter(answer -> answer.word().equals("ACCEPTED"))
                .findFirst()
                .orElseThrow());
        assertThat(api.asBuyer(winner + "~person-0", "/api/v1/sales/" + sales.get(winner % 2) + "/purchases")
                        .json()
                        .findValuesAsText("orderId"))
                .containsExactly(answers.get(winner).orderId());

        assertThat(api.patch("/campaigns/" + campaign, "{'limitPerBuyer': 2}").word())
                .isEqualTo("CONFLICT");
        stack.stockDb.update("UPDATE sales SET campaign_limit = 2 WHERE campaign_id = ?", campaign);
        assertThat(api.settledAudit(sales.get(0)).get("differences").findValuesAsText("kind"))
                .hasSize(12)
                .containsOnly("OVER_LIMIT");
        api.patch("/campaigns/" + campaign, "{'limitPerBuyer': 4}");
        String withRoom = sales.stream()
                .filter(sale -> answers.subList(0, 12).stream()
                                .filter(answer -> answer.orderId().startsWith(sale))
                                .count()
                        == 1)
                .findFirst()
                .orElseThrow();
        api.awaitAnswer(withRoom, "new~person-0", "{'sku': '" + plain + "'}", "ACCEPTED");
    }

    @Test
    void aSaleThatIsMadeAfterAllOthersHaveClosedStillCountsThemButNotOneThatIsRemoved() {
        String campaign = api.campaign("'limitPerBuyer': 1");
        String rules = "'test': true, 'campaignId': '" + campaign + "'";
        String first = api.sale(rules, 5);
        api.buyWhenOffered(first, "ann", "k");
        api.close(first);
        await().atMost(Stack.PATIENCE)
                .untilAsserted(
                        () -> assertThat(stack.redis.keys("*" + campaign + "*")).isEmpty());

        String second = api.sale(rules + ", 'mode': 'QUEUE'", 5);
        Line line = new Line(api, second);
        assertThat(line.join("ann").text("limitOf")).isEqualTo("CAMPAIGN");
        assertThat(api.delete("/sales/" + first).status()).isEqualTo(204);
        await().atMost(Stack.PATIENCE).until(() -> line.join("ann").status() == 200);
        assertThat(line.checkOut("ann", "").word()).isEqualTo("ACCEPTED");
    }

    @Test
    void aTestSaleAndARealOneUseUpNoneOfEachOthersLimit() {
        String rules = "'campaignId': '" + api.campaign("'limitPerBuyer': 1, 'shards': 2") + "'";
        String test = api.sale(rules + ", 'test': true", 4);
        String real = api.sale(rules, 4);
        String laterTest = api.sale(rules + ", 'test': true", 4);
        String laterReal = api.sale(rules, 4);

        api.awaitOrder(api.buyWhenOffered(test, "ann", "k"), "AWAITING_PAYMENT");
        api.awaitOrder(api.buyPatiently(real, "ann", "k", "").orderId(), "AWAITING_PAYMENT");
        api.awaitOrder(api.buyWhenOffered(real, "bob", "k"), "AWAITING_PAYMENT");
        api.awaitOrder(api.buyPatiently(test, "bob", "k", "").orderId(), "AWAITING_PAYMENT");

        assertThat(List.of(laterTest, laterReal))
                .map(sale -> api.buyPatiently(sale, "ann", "k", "").text("limitOf"))
                .containsOnly("CAMPAIGN");
        assertThat(api.settledAudit(real).get("differences")).isEmpty();
    }

    @Test
    void unsoldUnitsGoDownAChainOnceAndThenBackToTheProduct() {
        String shoe = api.product(10);
        String last = api.saleOf("", Api.item(shoe, 0));
        String middle = api.saleOf("'unsoldTo': '" + last + "'", Api.item(shoe, 1));
        String first = api.saleOf("'unsoldTo': '" + middle + "'", Api.item(shoe, 5));
        assertThat(api.edit(last, "{'unsoldTo': '" + first + "'}").text("detail"))
                .contains("circle");
        List<String> orders = Crowd.of(2, 1, n -> api.buyWhenOffered(first, "b" + n, "k"));

        api.close(first);
        api.awaitRemaining(middle, 4);
        api.close(middle);
        api.awaitRemaining(last, 4);
        api.cancel("b0", orders.get(0));
        api.awaitRemaining(last, 5);
        assertThat(api.asOperator("/products/" + shoe).text("available")).isEqualTo("4");

        api.close(last);
        api.cancel("b1", orders.get(1));
        await().atMost(Stack.PATIENCE)
                .until(() ->
                        api.asOperator("/products/" + shoe).text("available").equals("10"));
        assertThat(api.asOperator("/sales/" + last + "/timeline").json().findValuesAsText("action"))
                .contains("sale.unsold_received");
    }

    @Test
    void aLineWaitsForUnsoldUnitsAndAPersonHasOnePlaceInItsDraw() {
        String shoe = api.product(1);
        String target = api.saleOf(
                "'mode': 'QUEUE', 'personClaim': 'phone_number', 'startsAt': '2999-01-01T00:00:00Z'",
                Api.item(shoe, 0));
        String source = api.saleOf("'unsoldTo': '" + target + "'", Api.item(shoe, 1));
        Line line = new Line(api, target);
        await().atMost(Stack.PATIENCE).until(() -> line.join("home~ann").status() == 200);
        line.leave("home~ann");
        assertThat(line.join("work~ann").status()).isEqualTo(200);
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(stack.stockDb.queryForList(
                                "SELECT COUNT(*) FROM tickets WHERE sale_id = ? GROUP BY place", Integer.class, target))
                        .containsExactly(2));

        api.edit(target, "{'startsAt': '" + Instant.now() + "'}");
        api.close(source);

        line.awaitStatus("work~ann", "ADMITTED");
    }

    @Test
    void beforeTheStartItemsComeAndGoWithTheirUnits() {
        String old = api.product(5);
        String fresh = api.product(5);
        String sale =
                api.saleOf("'startsAt': '2999-01-01T00:00:00Z', 'shards': 2, 'limitPerBuyer': 3", Api.item(old, 5));
        String edit =
                "{'notice': 'Slow today', 'items': [{'sku': '%s', 'remove': true}, {'sku': '%s', 'price': 7, 'stock': 3, 'listPrice': 9, 'limitPerBuyer': 2, 'description': 'Red'}]}"
                        .formatted(old, fresh);

        assertThat(api.edit(sale, "{'items': [{'sku': '" + fresh + "', 'price': 7}]}")
                        .word())
                .as("a price for the wrong SKU")
                .isEqualTo("NOT_FOUND");
        assertThat(Stream.of(edit, edit).map(body -> api.edit(sale, body).status()))
                .containsOnly(200);
        assertThat(api.edit(sale, "{'items': [{'sku': '" + fresh + "', 'remove': true}]}")
                        .text("field"))
                .isEqualTo("items");
        assertThat(Stream.of(old, fresh)
                        .map(sku -> api.asOperator("/products/" + sku).text("available")))
                .containsExactly("5", "2");
        api.edit(sale, "{'startsAt': '" + Instant.now() + "'}");

        assertThat(api.awaitAnswer(sale, "ann", "{'quantity': 3}", "LIMIT_REACHED")
                        .text("limitOf"))
                .isEqualTo("ITEM");
        assertThat(api.buyPatiently(sale, "ann", "k", "{'sku': '" + old + "'}").word())
                .isEqualTo("NOT_FOUND");
        api.awaitRemaining(sale, 3);
        assertThat(api.asAnyone("/api/v1/sales/" + sale).json().toString())
                .contains("Slow today", "\"listPrice\":9", "Red")
                .doesNotContain(old);
        assertThat(Stream.of(Api.item(old, 1), "{'sku': '" + fresh + "', 'limitPerBuyer': 3}")
                        .map(item -> api.edit(sale, "{'items': [" + item + "]}").word()))
                .containsOnly("CONFLICT");
    }

    @Test
    void whatContradictsItselfIsRefusedByNameAndChangesNothing() {
        String shoe = api.product(5);
        String other = api.sale("", 1);
        String early = api.saleOf("'endsAt': '2990-01-01T00:00:00Z'", Api.item(shoe, 0));
        String inSharded = "'campaignId': '" + api.campaign("'shards': 2, 'personClaim': 'phone_number'") + "', ";

        assertThat(Map.ofEntries(
                        Map.entry(Raffle.RULES + ", 'entriesOpenAt': '2999-01-02T00:00:00Z'", "entriesOpenAt"),
                        Map.entry("'mode': 'RAFFLE'", "startsAt"),
                        Map.entry("'mode': 'RAFFLE', 'startsAt': '2020-01-01T00:00:00Z'", "startsAt"),
                        Map.entry(Raffle.TAKES_ENTRIES + ", 'beacon': {'source': 'MANUAL'}", "beacon.description"),
                        Map.entry("'weightClaim': 'chances'", "weightClaim"),
                        Map.entry("'unsoldTo': '" + other + "'", "unsoldTo"),
                        Map.entry("'unsoldTo': 'nothing'", "unsoldTo"),
                        Map.entry("'unsoldTo': '" + early + "', 'endsAt': '2991-01-01T00:00:00Z'", "unsoldTo"),
                        Map.entry("'campaignId': 'nothing'", "campaignId"),
                        Map.entry(inSharded + "'shards': 3", "shards"),
                        Map.entry(inSharded + "'mode': 'QUEUE'", "mode"),
                        Map.entry(inSharded + "'personClaim': 'email'", "personClaim")))
                .allSatisfy((rules, field) -> assertThat(
                                api.trySale(rules, Api.item(shoe, 5)).text("field"))
                        .as(rules)
                        .isEqualTo(field));
        assertThat(api.asOperator("/products/" + shoe).text("available")).isEqualTo("5");
        String body = "{'id': '" + shoe + "', 'title': 'Week'}";
        assertThat(Stream.of(body, body, body.replace("Week", "Day"))
                        .map(json -> api.change("/campaigns", json).status()))
                .containsExactly(201, 200, 409);
        assertThat(api.asAnyone("/api/v1/campaigns/nothing").word()).isEqualTo("NOT_FOUND");
    }
}
