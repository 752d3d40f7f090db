package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The orders' form, table and export show one and the same search. */
class OrderSearchIT extends ConsoleScreens {
    @Test
    void theExportTakesTheFilterAsItIsTyped() throws IOException {
        String sale = api.sale("", 2);
        String anns = api.buyWhenOffered(sale, "ann", "k");
        String bobs = api.buyWhenOffered(sale, "bob", "k");
        stack.settledOrders(sale, 2);
        Console console = asOperator("orders");
        console.field("Sale's id").fill(sale);
        console.field("Buyer's id").fill("ann");

        Download export = console.page().waitForDownload(() -> console.click("Export as CSV"));

        assertThat(Files.readString(export.path())).contains(anns).doesNotContain(bobs);
        assertThat(export.suggestedFilename()).isEqualTo(sale + "-orders.csv");
        assertThat(console.page().locator("tbody tr")).hasCount(1);

        console.field("Or one order's id").fill(bobs);
        console.click("Export as CSV");
        console.awaitText("One order cannot be exported");
    }

    @Test
    void theFormsFollowTheAddress() {
        String sale = api.sale("", 1);
        Console console = asOperator("orders?saleId=" + sale);
        console.field("Buyer's id").fill("ann");
        console.field("Status").selectOption("PAID");
        console.click("Search");
        assertThat(console.page()).hasURL(Pattern.compile("status=PAID"));
        assertThat(console.field("Buyer's id")).hasAttribute("value", "ann");

        console.page().goBack();
        assertThat(console.field("Buyer's id")).isEmpty();
        assertThat(console.field("Status")).hasValue("");
        console.page().goForward();
        assertThat(console.field("Status")).hasValue("PAID");
        assertThat(console.field("Buyer's id")).hasValue("ann");

        console.go("sales/" + sale + "/buyer?buyerId=ann");
        console.awaitText("\"ann\" has no order");
        console.field("Buyer's id").fill("bob");
        console.click("Look up");
        console.awaitText("\"bob\" has no order");
        console.page().goBack();
        assertThat(console.field("Buyer's id")).hasValue("ann");
    }

    @Test
    void theScreensThatAreLeftOpenFollowWhatHappens() {
        String sale = api.sale("", 1);
        String sku = Console.product(api);
        String list = Console.earlyId();
        api.upload(list, "buyerId\nann\n");
        Console orders = asOperator("orders?saleId=" + sale);
        orders.awaitText("No order matches");
        Console buyer = asOperator("sales/" + sale + "/buyer?buyerId=ann");
        buyer.awaitText("has no order");
        Console products = asOperator("products");
        products.awaitText(sku);
        Console members = asOperator("lists/" + list);
        members.awaitText("ann");

        String order = api.buyWhenOffered(sale, "ann", "k");
        api.adjust("/products/" + sku, "{'delta': 770, 'reason': 'a delivery'}");
        api.upload(list, "buyerId\nnewcomer\n");

        assertThat(orders.main()).containsText(order);
        assertThat(buyer.main()).containsText(order);
        assertThat(products.row(sku)).containsText("775");
        assertThat(members.main()).containsText("newcomer");
    }
}
