package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Test;

/** What an operator does in the console is recorded with the reason that they gave. */
class ReasonsIT extends ConsoleScreens {
    private static final String REASON = "Reason, for the timeline";

    @Test
    void aBlockIsShownWithItsReason() {
        String buyer = Console.earlyId();
        Console console = asOperator("blocks");
        console.click("Block a buyer");
        console.dialog().locator("[name=buyerId]").fill(buyer);
        console.field(REASON).fill("A <b>reseller</b>");
        console.finish();

        assertThat(console.row(buyer)).containsText("A <b>reseller</b>");

        console.clickInRow(buyer, "Lift");
        console.field(REASON).fill("A mistake");
        console.finish();
        assertThat(api.asOperator("/changes?kind=list&subject=blocked&newestFirst=true&limit=2")
                        .json()
                        .findValuesAsText("reason"))
                .containsExactly("A mistake", "A <b>reseller</b>");
    }

    @Test
    void aVoidsBlockHasItsReasonBehindPagesOfLaterChangesAndFitsAPhone() {
        String buyer = Console.earlyId() + "W".repeat(100);
        String member = "/lists/blocked/buyers/" + buyer;
        String sale = api.sale("", 1);
        String order = api.buyWhenOffered(sale, buyer, "k");
        stack.settledOrders(sale, 1);
        api.voidOrders(sale, "{'orderIds': ['%s'], 'block': true}".formatted(order));
        api.awaitOrder(order, "CANCELLED");
        try {
            api.put(member + "-later", "");
            api.delete(member + "-later");
            Console console = asOperator("sales");
            Page page = console.page();
            page.setViewportSize(320, 640);
            page.route("**/admin/v1/changes?*", route -> {
                String shortPages = route.request().url().replace("limit=1000", "limit=2");
                route.resume(new Route.ResumeOptions().setUrl(shortPages));
            });

            console.go("blocks");

            assertThat(console.row(buyer)).containsText("A void in the sale " + sale);
            assertThat(page.locator("html, .scroll").all())
                    .as("nothing scrolls sideways")
                    .allMatch(part -> (boolean) part.evaluate("it => it.scrollWidth <= it.clientWidth"));
            assertThat(page.locator("nav.sections").boundingBox().height).isLessThan(70);
            assertThat(page.locator("nav.sections [aria-current]")).isInViewport();
        } finally {
            api.delete(member);
        }
    }

    @Test
    void aListsMembersComeAndGoWithAReasonWhichTheApiAlsoTakesInTheQuery() {
        String list = Console.earlyId();
        api.put("/lists/" + list + "/buyers/ann?reason=Gold", "");
        Console console = asOperator("lists/" + list);
        console.clickInRow("ann", "Remove");
        console.field(REASON).fill("Lapsed");
        console.finish();

        assertThat(api.asOperator("/changes?kind=list&subject=" + list).json().findValuesAsText("reason"))
                .containsExactly("Gold", "Lapsed");
    }

    @Test
    void theLossOfASaleThatIsGoneIsAccepted() {
        String sale = Console.earlyId();
        stack.stockDb.update("INSERT INTO losses VALUES (?, 'UNKNOWN_SALE', NOW())", sale);
        Console console = asOperator("sales");
        console.click("Accept the loss");
        console.field(REASON).fill("Refunded by hand");
        console.finish();

        assertThat(console.page().getByLabel("Not recovered")).hasCount(0);
        assertThat(api.asOperator("/changes?subject=" + sale).json().findValuesAsText("reason"))
                .containsExactly("Refunded by hand");
    }

    @Test
    void aClosedTestSaleIsRemovedAndARealOneIsNot() {
        String real = api.sale("", 1);
        String test = api.sale("'test': true", 1);
        api.close(real);
        api.close(test);
        Console console = asOperator("sales/" + real);
        assertThat(console.main().locator(".badge").first()).hasText("Closed");
        assertThat(console.button("Remove test sale")).hasCount(0);

        console.go("sales/" + test);
        console.click("Remove test sale");
        console.field(REASON).fill("The rehearsal is over");
        console.finish();

        assertThat(console.page().locator("h1")).hasText("Sales");
        assertThat(api.asOperator("/sales/" + test).status()).isEqualTo(404);
        console.go("changes?subject=" + test);
        assertThat(console.row("Removed the test sale")).containsText("The rehearsal is over");
    }
}
