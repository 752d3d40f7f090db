package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What a buyer must know is on the screen of a small phone. */
class StorefrontScreenIT extends BuyerInBrowser {
    @Test
    void aChangedPriceIsOnTheScreenWithTheFocusAndASecondTapBuysNothing() {
        String sale = api.sale("", 1, 1, 1, 1, 1, 1, 1);
        Page page = open(sale, "ann");
        AtomicInteger sent = countPurchases(page);
        onTheWay(page, "purchases", () -> setPrice(sale, 0, 300));

        double[] finger = tapAtTheFold(page, "Buy now");

        assertOnScreen(notice(page, "The price is now"));
        assertThat(notice(page, "The price is now")).isFocused();
        page.mouse().click(finger[0], finger[1]);
        assertThat(page.locator(".busy, .order")).hasCount(0);
        assertThat(sent).hasValue(1);
    }

    @Test
    void anyOtherRefusalIsOnTheScreenWithTheFocusEachTime() {
        String sale = api.sale("", 1, 1, 1, 1, 1, 1, 1);
        Page page = phone();
        page.navigate(storefront + "?sale=" + sale + "#token=" + api.token("ann", "deny"));

        for (int press = 0; press < 2; press++) {
            page.waitForResponse("**/purchases", () -> tapAtTheFold(page, "Buy now"));

            assertThat(notice(page, "This account cannot buy")).isFocused();
            assertOnScreen(notice(page, "This account cannot buy"));
        }
    }

    @Test
    void aSignInThatIsRefusedInLineTakesThePlaceOffTheScreenUntilTheNextOne() {
        String sale = pausedLine(1);
        Page page = open(sale, "ann");
        joinLine(page);

        page.route("**/queue", poll -> refuse(poll, 401, "UNAUTHENTICATED"));

        assertThat(page.locator(".position")).hasCount(0);
        assertOnScreen(notice(page, "you may miss your turn"));
        assertOnScreen(page.getByText("Sign in to take part"));
        page.unrouteAll();
        page.navigate("about:blank");
        assertThat(open(page, sale, "ann").locator(".position")).hasText("1");
    }

    @Test
    void farBackInLineASignInThatRunsOutIsToldBeforeTheNextPoll() {
        String sale = pausedLine(1);
        Page page = phoneWithOwnClock();
        joinLine(open(page, sale, "ann"));
        page.route(Pattern.compile("/(queue|time)$"), Route::abort);

        page.clock().fastForward("01:01:00");

        assertThat(page.locator(".position")).hasCount(0);
        assertOnScreen(notice(page, "you may miss your turn"));
    }

    @Test
    void aPlaceThatCannotBeReadAgainIsNotShownAsCurrent() {
        Page page = open(pausedLine(1), "ann");
        joinLine(page);

        page.context().setOffline(true);
        awaitText(page, "Your last known place");
        page.context().setOffline(false);

        awaitText(page, "Your place");
        awaitNoText(page, "cannot reach");
    }

    @Test
    void aLongShopNameLeavesThePageAsWideAsThePhone() {
        Page page = phone();
        String name = "The Very Old and Most Honourable Company of Shoemakers";
        page.route(
                "**/settings",
                call -> call.fulfill(new Route.FulfillOptions()
                        .setBody(call.fetch().text().replace("\"shopName\":null", "\"shopName\":\"" + name + "\""))));
        open(page, api.sale("", 1), "ann");

        assertThat(page.locator(".brand")).hasText(name);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
        assertOnScreen(button(page, "中文"));
    }

    /** Scrolls no further than a buyer must to reach the button, and returns where they tapped. */
    private static double[] tapAtTheFold(Page page, String name) {
        Locator button = button(page, name);
        button.evaluate("button => button.scrollIntoView({ block: 'end' })");
        var box = button.boundingBox();
        double[] finger = {box.x + box.width / 2, box.y + box.height / 2};
        page.mouse().click(finger[0], finger[1]);
        return finger;
    }
}
