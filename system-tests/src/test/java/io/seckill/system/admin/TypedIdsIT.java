package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Blanks around a typed id are dropped, unless the operator says that they belong to it. */
class TypedIdsIT extends ConsoleScreens {
    private static final String KEEP = "The spaces around it are part of the id";

    @Test
    void aBuyerIsAddedToAListWithoutTheBlanksAroundTheId() {
        String list = Console.earlyId();
        api.upload(list, "buyerId\nann\n");
        Console console = asOperator("lists/" + list);

        for (String typed : List.of("bob ", "\u3000张 三\u00a0", "\u200bcarl\t")) {
            console.click("Add buyer");
            console.field("Buyer's id").fill(typed);
            console.finish();
        }
        assertThat(membersOf(list)).containsExactlyInAnyOrder("ann", "bob", "张 三", "carl");

        console.click("Add buyer");
        console.field("Buyer's id").fill("  ");
        console.submit();
        assertThat(console.field("Buyer's id")).hasAccessibleDescription("This is required.");
    }

    @Test
    void anIdThatReallyEndsInASpaceCanBeAddedIsMarkedAndCanBeRemoved() {
        String list = Console.earlyId();
        api.upload(list, "buyerId\nbob\n");
        Console console = asOperator("lists/" + list);
        console.click("Add buyer");
        console.field("Buyer's id").fill("bob ");
        console.field(KEEP).check();
        console.finish();
        assertThat(membersOf(list)).containsExactlyInAnyOrder("bob", "bob ");

        console.clickInRow("bob␣", "Remove");
        console.finish();
        assertThat(membersOf(list)).containsExactly("bob");
    }

    @Test
    void theLookupAndTheSearchFindWhatWasTypedWithBlanks() {
        String sale = api.sale("", 2);
        String bobs = api.buyWhenOffered(sale, "bob", "k");
        String eves = api.buyWhenOffered(sale, " eve", "k");
        stack.settledOrders(sale, 2);
        Console console = asOperator("sales/" + sale + "/buyer");

        console.field("Buyer's id").fill("bob ");
        console.click("Look up");
        console.awaitText(bobs);

        console.go("orders?saleId=nothing");
        console.awaitText("No order matches");
        console.field("Sale's id").fill(" " + sale + " ");
        console.field("Buyer's id").fill(" bob");
        console.click("Search");
        console.awaitText(bobs);
        assertThat(console.main()).not().containsText(eves);

        console.go("orders?saleId=" + sale);
        console.page().getByText("␣eve").click();
        assertThat(console.field(KEEP)).isChecked();
        console.click("Look up");
        console.awaitText(eves);
        assertThat(console.field("Buyer's id")).hasValue(" eve");
    }

    @Test
    void aPastedSkuAndSaleIdLoseTheirBlanks() {
        String sku = Console.product(api);
        Console console = asOperator("new-sale");
        console.field("Title").fill("Pasted");
        console.field("ID").fill("pasted-" + sku + " ");
        console.field("SKU").fill(" " + sku);
        console.field("Sale price").fill("1");
        console.click("Create sale");

        assertThat(console.page().locator("h1")).hasText("Pasted");
        assertThat(api.asOperator("/sales/pasted-" + sku)
                        .json()
                        .at("/items/0/sku")
                        .asText())
                .isEqualTo(sku);
    }

    private List<String> membersOf(String list) {
        return api.asOperator("/lists/" + list + "/buyers").json().findValuesAsText("buyerId");
    }
}
