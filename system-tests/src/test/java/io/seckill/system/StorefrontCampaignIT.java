package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A campaign's page, a code, and a raffle from the entry to its check. */
class StorefrontCampaignIT extends BuyerInBrowser {
    @Test
    void aBuyerFindsTheirSessionRedeemsACodeAndIsToldOfTheCampaignsLimit() {
        String shoe = api.product(5);
        String campaign = api.campaign("'limitPerBuyer': 1, 'description': '<b>Three days</b>'");
        String inCampaign = "'campaignId': '" + campaign + "', ";
        api.changeOnce("/lists/" + campaign + "/codes", "k", "{'code': 'FRIENDS'}");
        String members = api.saleOf(
                inCampaign + "'audience': '" + campaign + "', 'notice': 'Payments are slow'",
                "{'sku': '" + shoe
                        + "', 'price': 100, 'stock': 2, 'description': 'In <i>red</i>', 'imageUrl': '/red.png'}");
        String later = api.saleOf(inCampaign + startsInAnHour(), Api.item(shoe, 2));
        Page page = phone();
        page.route(
                "**/red.png",
                call -> call.fulfill(new Route.FulfillOptions()
                        .setContentType("image/svg+xml")
                        .setBody("<svg xmlns='http://www.w3.org/2000/svg'/>")));

        page.navigate(storefront + "?campaign=" + campaign + "#token=" + api.token("ann"));
        awaitText(page, "<b>Three days</b>");
        assertThat(page.locator("p", new Page.LocatorOptions().setHasText("Next session in"))
                        .locator("time"))
                .containsText("59:");
        assertThat(page.locator(".sales li")).hasCount(2);
        page.locator(".sales a").first().click();
        assertThat(notice(page, "Payments are slow")).isVisible();
        awaitText(page, "In <i>red</i>");
        assertThat(page.locator(".picture")).hasAttribute("src", "/red.png");

        field(page, "Invitation code").fill("foes");
        button(page, "Use code").click();
        awaitText(page, "This code is not valid here");
        field(page, "Invitation code").fill("fri ends");
        button(page, "Use code").click();
        awaitText(page, "Your code is accepted");
        await().atMost(Stack.PATIENCE)
                .until(() -> api.buy(members, "ann", "probe", "{'expectedPrice': 1}")
                        .word()
                        .equals("PRICE_CHANGED"));
        button(page, "Buy now").click();
        awaitText(page, "You got it!");

        start(later);
        assertThat(button(open(page, later, "ann"), "Limit reached")).isDisabled();
        awaitText(page, "You have reached your limit for all sales of this event");
        button(page, "中文").click();
        awaitText(page, "你已达到本系列活动的购买上限");
    }

    @Test
    void entrantsSeeTheirResultsAndRecomputeTheDraw() {
        Raffle raffle = new Raffle(
                api, api.sale(Raffle.TAKES_ENTRIES + ", 'beacon': {'source': 'MANUAL', 'description': 'Lotto'}", 1));
        Map<String, Page> pages = new HashMap<>();
        for (String buyer : List.of("ann", "bob")) {
            Page page = open(raffle.sale(), buyer);
            button(page, "Enter the raffle").click();
            awaitText(page, "You are in the raffle");
            pages.put(raffle.line().ticket(buyer).text("entryId"), page);
        }

        raffle.closeEntries();
        Page late = open(raffle.sale(), "late");
        assertThat(button(late, "Entries are closed")).isDisabled();
        awaitText(late, "The draw waits for this number: Lotto");
        api.change("/sales/" + raffle.sale() + "/draw", "{'value': '七'}");
        List<String> order = raffle.order();

        // Before the start, a ticket is asked for only every half minute.
        pages.values().forEach(Page::reload);
        awaitText(pages.get(order.get(0)), "You got it!");
        Page loser = pages.get(order.get(1));
        awaitText(loser, "You are on the waiting list");
        check(loser);
        awaitText(loser, "Your entry is number 2 in the order");
        assertThat(loser.locator(".winners li")).hasText(new String[] {order.get(0)});

        late.route(
                "**/entries.csv*",
                call -> call.fulfill(new Route.FulfillOptions()
                        .setBody(raffle.entries().body().replace(",1,1", ",1,2"))));
        check(late);
        awaitText(late, "The entries are not those that were sealed");
        stack.stockDb.update("UPDATE sales SET draw_seed = REVERSE(draw_seed) WHERE id = ?", raffle.sale());
        String swapped =
                stack.stockDb.queryForObject("SELECT draw_seed FROM sales WHERE id = ?", String.class, raffle.sale());
        await().atMost(Stack.PATIENCE)
                .during(Duration.ofSeconds(2))
                .until(() -> raffle.draw().text("drawSeed").equals(swapped));
        loser.reload();
        check(loser);
        awaitText(loser, "The seed does not match");
    }

    private static void check(Page page) {
        page.locator("summary").click();
        button(page, "Check this draw").click();
    }
}
