package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import io.seckill.system.stack.Raffle;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every screen passes axe and fits 320 px, and a whole purchase takes only a keyboard. */
@Tag("release")
class StorefrontAccessIT extends BuyerInBrowser {
    @Test
    void aBuyerGoesFromTheLineToAPaidOrderByKeyboardOnTheNarrowestPhone() {
        String sale = api.sale(
                "'mode': 'QUEUE', 'test': true, 'tokenSeconds': 600, 'limitPerBuyer': 2, 'shippingFee': 50, 'needsAddress': true, 'countries': ['XK', 'DE']",
                2,
                2);
        pause(sale);
        Page page = open(narrow(), sale, "ann");
        tabTo(page, size(page, 0)).press("ArrowRight");
        tabTo(page, field(page, "Quantity")).press("ArrowUp");
        assertThat(page.locator(".total")).hasText("Shoe × 2 at CN¥1.00, plus CN¥0.50 shippingTotal CN¥2.50");
        check(page);

        tabTo(page, button(page, "Join the line")).press("Enter");
        assertThat(page.getByText("You are in line")).isFocused();
        assertThat(page.locator(".total")).containsText("Total CN¥2.50");
        tabTo(page, button(page, "Leave the line")).press("Enter");
        assertThat(page.locator("dialog")).isVisible();
        check(page);
        page.keyboard().press("Escape");
        check(page);

        resume(sale);
        assertThat(page.getByText("It is your turn")).isFocused();
        check(page);
        tabTo(page, button(page, "Check out")).press("Enter");
        awaitText(page, "Where should we send it?");
        assertThat(page.locator("select[name=country] option")).hasText(new String[] {"Germany", "Kosovo"});
        check(page);
        tabTo(page, field(page, "Full name")).type("Ann");
        tabTo(page, field(page, "Street and number")).type("1 Quiet Lane\n");
        tabTo(page, button(page, "Pay now (test)")).press("Enter");
        assertThat(page.getByText("It is yours")).isFocused();
        check(page);
        assertThat(ordersIn(sale)).containsExactly("1 x2 at 100");

        tabTo(page, page.locator("header a").last()).press("Enter");
        awaitText(page, "Your orders");
        awaitText(page, "Shoe × 2");
        check(page);
    }

    @Test
    void soDoTheListACampaignARaffleAndASoldOutSaleInAShopsPaleColour() {
        String campaign = api.campaign("");
        String raffle = api.sale(Raffle.RULES + ", 'campaignId': '" + campaign + "'", 1);
        String gone = api.sale("'campaignId': '" + campaign + "'", 1);
        buy(gone, 0, "rival");
        Page page = narrow();
        page.route(
                "**/settings",
                call -> call.fulfill(new Route.FulfillOptions()
                        .setBody(call.fetch()
                                .text()
                                .replace("\"color\":null", "\"color\":\"#ffe000\"")
                                .replace("\"logoUrl\":null", "\"logoUrl\":\"/logo.svg\""))));

        for (String query : List.of("", "?campaign=" + campaign)) {
            page.navigate(storefront + query);
            assertThat(page.locator(".sales li").first()).isVisible();
            check(page);
        }
        awaitText(open(page, gone, "ann"), "Next session");
        check(page);
        open(page, raffle, "ann");
        assertThat(button(page, "Enter the raffle")).hasCSS("background-color", "rgb(255, 224, 0)");
        assertThat(page.locator(".brand img")).hasAttribute("src", "/logo.svg");
        check(page);
        button(page, "Enter the raffle").click();
        awaitText(page, "You are in the raffle");
        page.locator("summary").click();
        button(page, "中文").click();
        check(page);
    }

    private static Page narrow() {
        Page page = phone();
        page.setViewportSize(320, 568);
        return page;
    }

    private static void check(Page page) {
        assertAccessible(page);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(320);
    }

    private static Keyboard tabTo(Page page, Locator control) {
        assertThat(control).isEnabled();
        for (int presses = 0;
                !control.evaluate("control => control === document.activeElement")
                        .equals(true);
                presses++) {
            assertThat(presses).as("presses of Tab to reach %s", control).isLessThan(40);
            page.keyboard().press("Tab");
        }
        return page.keyboard();
    }
}
