package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What support sees when a buyer asks why they got nothing. */
class SupportScreensIT extends ConsoleScreens {
    @Test
    void findABuyerNamesTheLimitThatRefusedThem() {
        String campaign = api.campaign("'limitPerBuyer': 2, 'personClaim': 'phone_number'");
        String rules = "'campaignId': '%s', 'limitPerBuyer': 2, 'abandonLimit': 1".formatted(campaign);
        String monday = api.sale(rules, 5);
        String sku = api.product(5);
        String friday = api.saleOf(rules, "{'sku': '%s', 'price': 100, 'limitPerBuyer': 1}".formatted(sku));
        String rehearsal = api.sale(rules + ", 'test': true", 5);
        api.awaitOrder(api.buyWhenOffered(monday, "home~ann", "k"), "AWAITING_PAYMENT");
        api.awaitOrder(api.buyWhenOffered(monday, "work~ann", "k"), "AWAITING_PAYMENT");
        api.awaitOrder(api.buyWhenOffered(friday, "home~bob", "k"), "AWAITING_PAYMENT");
        String dropped = api.buyWhenOffered(friday, "home~cy", "k");
        api.awaitOrder(dropped, "AWAITING_PAYMENT");
        api.cancel("home~cy", dropped);
        assertThat(api.buyPatiently(friday, "home~ann", "k", "").text("limitOf"))
                .isEqualTo("CAMPAIGN");

        Console console = asOperator("sales/" + friday + "/buyer?buyerId=home~ann");

        console.awaitText("They have reached the campaign's limit: 2 of 2, in " + monday + ".");
        console.awaitText("Other accounts of the same person: 1 of these.");
        assertThat(console.main()).not().containsText("sold out");
        console.go("sales/" + friday + "/buyer?buyerId=home~bob");
        console.awaitText("They have reached the limit for " + sku + ": 1 of 1.");
        console.awaitText("They have used a part of the sale's limit: 1 of 2.");
        console.go("sales/" + friday + "/buyer?buyerId=home~cy");
        console.awaitText("They have reached the limit of orders and turns that may be let go: 1 of 1.");
        console.go("sales/" + friday + "/buyer?buyerId=third~ann");
        console.awaitText("Limits count by the person's “phone_number”");
        console.click("中文");
        console.go("sales/" + friday + "/buyer?buyerId=work~ann");
        console.awaitText("已达到系列活动的限购：2 / 2");
        assertThat(api.asOperator("/sales/" + rehearsal + "/buyers/home~ann")
                        .json()
                        .get("limits"))
                .as("in a test sale, which counts apart")
                .isEmpty();
    }

    @Test
    void aBuyerWhoRedeemedACodeInATestSaleIsNotSaidToBeOffItsList() {
        String list = Console.earlyId();
        api.changeOnce("/lists/" + list + "/codes", "k", "{'code': 'WELCOME', 'uses': 5}");
        String sale = api.sale("'test': true, 'audience': '" + list + "'", 1);

        api.redeem(sale, "eve", "welcome");

        assertThat(api.asOperator("/sales/" + sale + "/buyers/eve").json().get("blocks"))
                .isEmpty();
        assertThat(api.asOperator("/sales/" + sale + "/buyers/bob").json().findValuesAsText("kind"))
                .containsExactly("NOT_IN_AUDIENCE");
    }

    @Test
    void aRafflesLoserHasEndedOnceItIsClosedAndAChangeThatNamesThemIsInWords() {
        Raffle raffle = new Raffle(api, api.sale(Raffle.RULES, 1));
        String buyer = raffle.sale() + "@example.com";
        raffle.enter(buyer, "");
        api.change("/sales/" + raffle.sale() + "/pause", "{'reason': 'a call from %s'}".formatted(buyer));
        api.close(raffle.sale());

        Console console = asOperator("buyers?buyerId=" + buyer);

        assertThat(console.row(raffle.sale() + "-0").locator(".badge")).hasText("Ended");
        assertThat(console.row("a call from")).containsText("Paused the sale.");
        assertThat(console.row("a call from")).containsText(raffle.sale() + "Paused");
    }

    @Test
    void theEntriesOfARaffleSortByPlaceIntoTheDrawnOrderAlsoThoseThatWait() {
        Raffle raffle = new Raffle(api, api.sale(Raffle.RULES + ", 'weightClaim': 'chances'", 2));
        String tickets = "/admin/v1/sales/" + raffle.sale() + "/tickets";
        IntStream.range(0, 12)
                .forEach(n -> api.patiently(() -> raffle.line()
                        .joining("fan-" + n, "")
                        .setHeader("Authorization", "Bearer " + api.tokenWith("fan-" + n, Map.of("chances", n + 1)))));
        await().atMost(Stack.PATIENCE).until(() -> listed(tickets).size() == 12);
        assertThat(listed(tickets).findValues("place")).as("before the draw").allMatch(JsonNode::isNull);

        raffle.closeEntries();
        List<String> drawn = raffle.order();
        await().atMost(Stack.PATIENCE)
                .until(() -> listed(tickets + "?status=USED").size() == 2);

        List<String[]> rows = Api.exchange(api.request(tickets + ".csv", api.operatorKey))
                .body()
                .lines()
                .skip(1)
                .map(line -> line.split(",", -1))
                .sorted(Comparator.comparing(cells -> cells[4]))
                .toList();
        assertThat(rows).extracting(cells -> cells[4]).doesNotContain("").doesNotHaveDuplicates();
        assertThat(rows).extracting(cells -> cells[9]).isEqualTo(drawn);
    }

    private JsonNode listed(String path) {
        return api.send(api.request(path, api.operatorKey)).json().get("items");
    }
}
