package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.ShopSite;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whoever comes back without a sign-in can get to their result. */
class StorefrontResultIT extends BuyerInBrowser {
    private ShopSite shop;

    @BeforeEach
    void openTheShop() throws IOException {
        shop = new ShopSite(api, storefront);
    }

    @AfterEach
    void closeTheShop() {
        shop.close();
    }

    @Test
    void afterARaffleTheLoserIsToldAndTheWinnerReachesTheOrder() {
        Raffle raffle = new Raffle(api, api.sale(Raffle.RULES, 1, 1));
        Map<String, String> buyers = new HashMap<>();
        List.of("ann", "bob")
                .forEach(buyer -> buyers.put(
                        raffle.enter(buyer, "{'sku': '" + raffle.sale() + "-0'}")
                                .text("entryId"),
                        buyer));
        Map<String, Page> pages = new HashMap<>();
        buyers.values().forEach(buyer -> pages.put(buyer, open(raffle.sale(), buyer)));
        pages.values().forEach(page -> awaitText(page, "You are in the raffle"));
        raffle.closeEntries();
        List<String> inOrder = raffle.order().stream().map(buyers::get).toList();
        String order = raffle.line().awaitStatus(inOrder.get(0), "USED").text("orderId");
        api.pay(order, order, 100);
        awaitPublic(raffle.sale(), "/items/0/allPaid", "true");

        Page loser = pages.get(inOrder.get(1));
        awaitText(loser, "You did not win this time");
        awaitNoText(loser, "choose another");

        api.close(raffle.sale());
        awaitText(signIn(visit(raffle.sale()), inOrder.get(0)), "It is yours");
        awaitText(signIn(visit(raffle.sale()), inOrder.get(1)), "If you entered, you did not win");
    }

    @Test
    void aClosedSalesUnpaidOrderCanBeReachedAndPaid() {
        String sale = api.sale("", 1);
        buy(sale, 0, "ann");
        api.close(sale);

        assertOnScreen(signIn(visit(sale), "ann").getByText("Pay now"));
    }

    @Test
    void theListOfOrdersLeadsThroughTheSignInAndTellsOfARefund() {
        String sale = api.sale("", 1);
        String buyer = "ann-" + sale;
        String order = buy(sale, 0, buyer);
        api.pay(order, order, 100);
        api.refund(order, order, "'amount': 30, 'reference': 'scratch'");
        Page page = visit(sale);
        page.navigate(storefront + "?orders");

        awaitText(signIn(page, buyer), "Your orders");

        assertThat(page.locator(".orders li")).containsText("RefundedCN¥0.30");
    }

    private static Page signIn(Page page, String member) {
        Locator link = page.locator("main a[href^='" + ShopSite.URL + "/sign-in/']");
        assertOnScreen(link);
        link.click();
        field(page, "Member").fill(member);
        button(page, "Sign in").click();
        return page;
    }
}
