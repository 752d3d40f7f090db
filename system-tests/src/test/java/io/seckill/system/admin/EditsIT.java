package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.options.FilePayload;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Nobody's change is undone unseen. */
class EditsIT extends ConsoleScreens {
    private static final String LATER = "'startsAt': '2999-01-01T00:00:00Z'";

    @Test
    void aFieldThatWasTouchedAndPutBackIsNotSent() {
        String sale = api.sale("", 1);
        Console console = asOperator("sales/" + sale);
        console.click("Edit");
        console.field("Title").fill("Drop!");
        api.edit(sale, "{'title': 'Theirs', 'items': [{'sku': '%s-0', 'price': 150}]}".formatted(sale));
        assertThat(console.page().locator("h1")).hasText("Theirs");

        console.field("Title").fill("Drop");
        console.field("Picture's address").fill("/mine.png");
        console.finish();

        JsonNode saved = api.asOperator("/sales/" + sale).json();
        assertThat(saved.path("title").asText()).isEqualTo("Theirs");
        assertThat(saved.at("/items/0/price").asLong()).isEqualTo(150);
        assertThat(saved.path("imageUrl").asText()).isEqualTo("/mine.png");
    }

    @Test
    void aSaveOverANewerValueShowsBothAndReplacesOnlyTheOneThatWasConfirmed() {
        String sale = api.sale("", 1);
        Console console = asOperator("sales/" + sale);
        console.click("Edit");
        console.field("Title").fill("Mine");
        console.field("End").fill("2099-01-01T10:00");
        api.edit(sale, "{'title': '<b>Theirs</b>', 'endsAt': '2098-01-01T10:00:00+08:00'}");

        console.submit();
        assertThat(console.warnings()).containsText("from “Drop” to “<b>Theirs</b>”. Saving replaces that with “Mine”");
        assertThat(console.warnings())
                .containsText(Pattern.compile("End: .* from empty to Jan 1, 2098.* with Jan 1, 2099"));
        assertThat(titleOf(sale)).isEqualTo("<b>Theirs</b>");

        api.edit(sale, "{'title': 'A third'}");
        console.consent().check();
        console.submit();
        assertThat(console.warnings()).containsText("to “A third”");
        assertThat(console.consent()).not().isChecked();
        assertThat(titleOf(sale)).isEqualTo("A third");

        console.consent().check();
        console.finish();
        assertThat(titleOf(sale)).isEqualTo("Mine");
        assertThat(api.asOperator("/sales/" + sale).text("endsAt")).isEqualTo("2099-01-01T02:00:00Z");
    }

    @Test
    void aPriceIsNotSavedOverANewerOneUnseen() {
        String sale = api.sale("", 1);
        Console console = asOperator("sales/" + sale);
        console.click("Change price");
        console.field("New price in CNY").fill("1.20");
        api.edit(sale, "{'items': [{'sku': '%s-0', 'price': 150}]}".formatted(sale));
        assertThat(console.row("Shoe")).containsText("1.50");

        console.submit();
        assertThat(console.warnings()).containsText("from CN¥1.00 to CN¥1.50. Saving replaces that with CN¥1.20");
        assertThat(priceOf(sale)).isEqualTo(150);

        console.consent().check();
        console.finish();
        assertThat(priceOf(sale)).isEqualTo(120);
    }

    @Test
    void aSaveWhoseAnswerIsLostDoesNotConflictWithItself() {
        String sale = api.sale("", 1);
        Console console = asOperator("sales/" + sale);
        console.click("Edit");
        console.field("Title").fill("Mine");
        console.page().route("**/admin/v1/sales/" + sale, route -> {
            if (route.request().method().equals("PATCH")) {
                route.fetch();
                route.abort();
            } else {
                route.resume();
            }
        });
        console.submit();
        console.awaitText("its answer broke off");
        console.page().unrouteAll();

        console.finish();

        assertThat(titleOf(sale)).isEqualTo("Mine");
    }

    @Test
    void addItemWarnsOfALowPriceAndNeverReplacesAnItemThatSomeoneAddedMeanwhile() {
        String sale = api.sale(LATER, 1);
        String sku = api.product(5);
        Console console = asOperator("sales/" + sale + "/items");
        console.click("Add item");
        console.field("SKU").fill(sku);
        console.field("Sale price").fill("0.14");
        console.field("Units").fill("2");
        console.submit();
        assertThat(console.warnings()).containsText("under a tenth of its list price of CN¥2.00");

        console.field("Sale price").fill("1.40");
        String theirs = "{'items': [{'sku': '%s', 'price': 149, 'stock': 2}]}".formatted(sku);
        api.edit(sale, theirs);
        // Until Redis has the sale anew, an edit is told to try again.
        await().until(() ->
                api.asOperator("/sales/" + sale).json().path("generation").asInt() > 1);
        assertThat(api.edit(sale, theirs).status())
                .as("the same addition again")
                .isEqualTo(200);
        console.submit();

        assertThat(console.dialog()).containsText("The sale has " + sku + " already, at CN¥1.49");
        assertThat(api.asOperator("/sales/" + sale).json().at("/items/1/price").asLong())
                .isEqualTo(149);
    }

    @Test
    void anItemIsNeitherEditedNorRemovedOverANewerValueUnseen() {
        String sale = api.sale(LATER, 1, 1);
        String theirs = "{'items': [{'sku': '" + sale + "-0', %s}]}";
        Console console = asOperator("sales/" + sale + "/items");
        console.clickInRow(sale + "-0", "Edit item");
        console.field("Its own list price").fill("3.00");
        api.edit(sale, theirs.formatted("'listPrice': 400, 'description': 'Red'"));
        console.finishAfterWarning("from empty to CN¥4.00. Saving replaces that with CN¥3.00");
        assertThat(console.row(sale + "-0")).containsText(Pattern.compile("3.00.*Red"));

        console.clickInRow(sale + "-0", "Edit item");
        console.field("Its own list price").fill("30.00");
        console.finishAfterWarning("under a tenth of its list price of CN¥30.00");
        assertThat(console.row(sale + "-0")).containsText("30.00");

        console.clickInRow(sale + "-0", "Remove");
        api.edit(sale, theirs.formatted("'price': 150"));
        console.finishAfterWarning("from CN¥1.00 to CN¥1.50");
        assertThat(console.row(sale + "-0")).hasCount(0);
        String again =
                "{'items': [{'sku': '%1$s-0', 'remove': true}], 'expected': {'items': [{'sku': '%1$s-0', 'price': 150}]}}";
        assertThat(api.edit(sale, again.formatted(sale)).status()).isEqualTo(200);
    }

    @Test
    void aProductIsNotSavedOverANewerValueUnseen() {
        String sku = Console.product(api);
        Console console = asOperator("products");
        console.clickInRow(sku, "Edit");
        console.field("Name").fill("Mine");
        console.field("List price").fill("3.00");
        api.patch("/products/" + sku, "{'name': 'Theirs', 'listPrice': 400, 'currency': 'JPY'}");

        console.finishAfterWarning(
                "from “Lamp” to “Theirs”. Saving replaces that with “Mine”",
                "from $2.00 to ¥400. Saving replaces that with $3.00");

        assertThat(console.row(sku)).containsText(Pattern.compile("Mine.*\\$3.00"));
    }

    @Test
    void aProductFileUndoesNoChangeThatCameAfterItsPreviewUnseen() {
        String sku = Console.product(api);
        Console console = asOperator("products");
        console.click("Upload products");
        byte[] file = ("sku,name\n" + sku + ",Lamp\n").getBytes(UTF_8);
        console.field("CSV or Excel file").setInputFiles(new FilePayload("products.csv", "text/csv", file));
        console.awaitText("Unchanged: 1");
        api.patch("/products/" + sku, "{'name': 'Theirs'}");

        console.finishAfterWarning(sku + ": Name: from “Theirs” to “Lamp”");

        assertThat(api.asOperator("/products/" + sku).text("name")).isEqualTo("Lamp");
    }

    @Test
    void aCampaignIsNotSavedOverANewerValueUnseen() {
        String campaign = api.campaign("'limitPerBuyer': 1");
        Console console = asOperator("campaigns/" + campaign);
        console.click("Edit");
        console.field("Units per buyer, in all its sales").fill("2");
        api.patch("/campaigns/" + campaign, "{'limitPerBuyer': 5, 'title': 'Theirs'}");

        console.finishAfterWarning("from 1 to 5. Saving replaces that with 2");

        JsonNode saved = api.asOperator("/campaigns/" + campaign).json();
        assertThat(saved.path("limitPerBuyer").asInt()).isEqualTo(2);
        assertThat(saved.path("title").asText()).isEqualTo("Theirs");
    }

    @Test
    void anAddressThatItsBuyerHasChangedMeanwhileIsNotReplacedUnseen() {
        String order = api.buyPatiently(
                        api.sale("'needsAddress': true", 1), "ann", "k", "{'metadata': {'gift': '<b>yes'}}")
                .orderId();
        api.awaitOrder(order, "AWAITING_PAYMENT");
        api.setAddress("ann", order, "Ann");
        Console console = asOperator("orders?orderId=" + order);
        console.click("Correct the address");
        console.field("Street and number").fill("2 Loud Lane");
        api.setAddress("ann", order, "Her mother");

        console.finishAfterWarning("from “Ann” to “Her mother”. Saving replaces that with “Ann”");

        console.awaitText("Ships to Ann, 2 Loud Lane");
        assertThat(console.main())
                .containsText(Pattern.compile("A unit costs CN¥1.00. Time to pay: until .*gift: <b>yes"));
    }

    private String titleOf(String sale) {
        return api.asOperator("/sales/" + sale).text("title");
    }

    private long priceOf(String sale) {
        return api.asOperator("/sales/" + sale).json().at("/items/0/price").asLong();
    }
}
