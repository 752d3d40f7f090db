package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The list of sales, and a sale with its dialogs. */
class SaleScreensIT extends ConsoleScreens {
    @Test
    void thePauseDialogStaysWhenSomeoneElsePausesAndSaysSo() {
        String sale = api.sale("", 1);
        Console console = asOperator("sales/" + sale);
        console.click("Pause");
        console.field("Reason, for the timeline").fill("a wrong price");

        api.change("/sales/" + sale + "/pause", "");

        assertThat(console.dialog()).containsText("The sale is now: Paused");
        assertThat(console.field("Reason, for the timeline")).hasValue("a wrong price");
        console.finish();
        assertThat(api.asOperator("/sales/" + sale).text("state")).isEqualTo("PAUSED");
    }

    @Test
    void anItemsDialogStaysWhenTheSaleClosesAndShowsTheRefusal() {
        String sale = api.sale("", 1);
        Console console = asOperator("sales/" + sale);
        console.click("Change price");
        console.field("New price in CNY").fill("1.50");

        api.close(sale);

        assertThat(console.dialog()).containsText("The sale is now: Closed");
        console.submit();
        assertThat(console.dialog()).containsText("cannot be changed");
        console.go("sales");
        assertThat(console.dialog()).hasCount(0);
    }

    @Test
    void aFailureThatComesAfterItsDialogWasLeftIsStillShown() {
        Console console = asOperator("sales/" + api.sale("", 1));
        List<Route> held = new ArrayList<>();
        console.page().route("**/pause", held::add);
        console.click("Pause");
        console.submit();
        console.page().waitForCondition(() -> !held.isEmpty());
        console.click("Go back");
        assertThat(console.dialog()).hasCount(0);

        held.get(0).abort();

        assertThat(console.main()).containsText("Pause: The gateway cannot be reached");
    }

    @Test
    void aZoneThatAnotherTabChoosesDoesNotChangeWhatThisOneNamesOrSaves() {
        String sale = api.sale("'startsAt': '2099-01-01T00:00:00Z'", 1);
        Console console = asOperator("sales/" + sale);
        console.click("Edit");
        Console other = new Console(console.page().context().newPage());
        other.page().navigate(console.page().url());
        other.field("API key").fill(api.operatorKey);
        other.click("Sign in");

        other.field("Show times in").selectOption("UTC");
        api.edit(sale, "{'title': 'Drawn again'}");
        assertThat(console.page().locator("h1")).hasText("Drawn again");
        console.field("Start").fill("2099-01-01T10:00");

        assertThat(console.dialog()).containsText("Times are in Asia/Shanghai.");
        console.finish();
        assertThat(api.asOperator("/sales/" + sale).text("startsAt")).isEqualTo("2099-01-01T02:00:00Z");
        assertThat(console.main()).containsText("10:00 GMT+8");
        console.page().reload();
        assertThat(console.field("Show times in")).hasValue("UTC");
    }

    @Test
    void theListNamesEachSaleByItsId() {
        String sale = saleTitled("One of many");

        assertThat(asOperator("sales").row(sale)).containsText("One of many");
    }

    @Test
    void aClosedSaleThatSoldNothingDoesNotReadAsSoldOut() {
        String title = "Closed " + UUID.randomUUID();
        String sale = saleTitled(title);
        api.close(sale);
        Console console = asOperator("sales");

        assertThat(console.row(title).locator("td").last()).hasText("5 offered, unsold returned");
        console.go("sales/" + sale);
        assertThat(console.row("Lamp").locator("td").last()).hasText("5 offered, unsold returned");
    }

    @Test
    void aLongTitleLeavesThePageUsableOnAPhone() {
        String title = UUID.randomUUID() + "W".repeat(164);
        String sale = saleTitled(title);
        Console console = asOperator("sales");
        console.page().setViewportSize(390, 720);

        console.row(title).scrollIntoViewIfNeeded();
        assertThat(rightEdgeOf(console.row(title).locator(".badge")))
                .as("its state in the list")
                .isLessThan(390);
        assertThat(console.row(title).boundingBox().height)
                .as("its row's height")
                .isLessThan(150);
        assertThat(pageWidth(console)).isEqualTo(390);

        console.go("sales/" + sale);
        console.awaitText("Stock left");
        console.page().evaluate("scrollTo(0, 0)");
        assertThat(console.button("Pause")).isInViewport();
        assertThat(console.page().locator("h1").boundingBox().height)
                .as("its heading's height")
                .isLessThan(150);
        assertThat(pageWidth(console)).isEqualTo(390);
    }

    private static double rightEdgeOf(Locator element) {
        BoundingBox box = element.boundingBox();
        return box.x + box.width;
    }

    private static Object pageWidth(Console console) {
        return console.page().evaluate("document.documentElement.scrollWidth");
    }

    private String saleTitled(String title) {
        String id = Console.earlyId();
        api.change(
                "/sales",
                "{'id': '%s', 'title': '%s', 'currency': 'CNY', 'items': [{'sku': '%s', 'price': 100}]}"
                        .formatted(id, title, Console.product(api)));
        return id;
    }
}
