package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import io.seckill.system.stack.Stack;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The viewer's and the shop's keys are offered what they may do, and nothing else. */
class RolesIT extends ConsoleScreens {
    private static final List<String> READING = List.of(
            "Look up", "Search", "Export as CSV", "Export for Excel", "Export as JSON", "Download", "Check again");

    private String sale;
    private String order;
    private String list;

    @BeforeEach
    void somethingToChange() {
        sale = api.sale("", 2);
        order = api.buyWhenOffered(sale, "ann", "k");
        stack.settledOrders(sale, 1);
        api.pay(order, sale + "-too-little", 1);
        list = Console.earlyId();
        api.upload(list, "buyerId\nann\n");
        api.put("/lists/blocked/buyers/" + list, "");
    }

    @AfterEach
    void unblock() {
        api.delete("/lists/blocked/buyers/" + list);
    }

    @Test
    @Tag("release")
    void aViewerReadsEveryScreenAndCanChangeNothing() {
        Console console = Console.signIn(CHROMIUM, Stack.VIEWER_KEY, "sales");

        assertThat(console.page().locator("header")).containsText("watcher · viewer");
        assertThat(controlsOnAllScreens(console)).hasSameElementsAs(READING);
    }

    @Test
    void theShopsKeyIsOfferedOnlyRefundsAndSingleMembers() {
        Console console = Console.signIn(CHROMIUM, Stack.SHOP_KEY, "sales");

        assertThat(controlsOnAllScreens(console))
                .filteredOn(control -> !READING.contains(control))
                .containsOnly("Mark as refunded", "Add buyer", "Remove", "Block a buyer", "Lift");
    }

    @Test
    void theShopsKeyRecordsARefundAndAddsAndRemovesAMember() {
        Console console = Console.signIn(CHROMIUM, Stack.SHOP_KEY, "payments");
        // Other tests may have left pages of payments that are owed.
        console.page()
                .route(
                        "**/admin/v1/payments?*",
                        route -> route.resume(
                                new Route.ResumeOptions().setUrl(route.request().url() + "&saleId=" + sale)));
        console.page().reload();
        console.clickInRow(sale + "-too-little", "Mark as refunded");
        console.finish();
        assertThat(api.asOperator("/orders/" + order)
                        .json()
                        .at("/payments/0/refundedBy")
                        .asText())
                .isEqualTo("backend");

        console.go("lists/" + list);
        console.click("Add buyer");
        console.field("Buyer's id").fill("bob");
        console.finish();
        console.clickInRow("ann", "Remove");
        console.finish();
        assertThat(api.asOperator("/lists/" + list + "/buyers").json().findValuesAsText("buyerId"))
                .containsExactly("bob");
    }

    private List<String> controlsOnAllScreens(Console console) {
        List<String> controls = new ArrayList<>();
        for (String screen : List.of(
                "sales",
                "new-sale",
                "sales/" + sale,
                "sales/" + sale + "/buyer?buyerId=ann",
                "sales/" + sale + "/timeline",
                "sales/" + sale + "/terms",
                "sales/" + sale + "/checks",
                "sales/" + sale + "/corrections",
                "buyers?buyerId=" + list,
                "blocks",
                "changes",
                "products",
                "orders?saleId=" + sale,
                "payments",
                "lists",
                "lists/" + list,
                "webhooks",
                "dead-letters")) {
            console.go(screen);
            console.page().reload();
            console.page().locator("main table, main .empty").first().waitFor();
            assertThat(console.page().locator("main .busy")).hasCount(0);
            assertThat(console.page().getByRole(AriaRole.ALERT)).hasCount(0);
            controls.addAll(console.page().locator("main button, main .button").allTextContents());
        }
        controls.removeAll(List.of("Previous", "Next"));
        return controls;
    }
}
