package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.microsoft.playwright.Locator;
import io.seckill.system.stack.Api;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SaleCopyIT extends ConsoleScreens {
    private static final String SAME_CAMPAIGN = "In the original's campaign?";

    /** A field that the API gains fails this test until one of the originals has it, and the copy keeps it. */
    @Test
    void aCopyKeepsEveryFieldThatANewSaleTakesButItsIdAndItsNotice() throws IOException {
        String sku = api.product(20);
        String later = api.saleOf("'test': true, 'startsAt': '2099-06-01T00:00:00Z'", Api.item(sku, 0));
        api.upload(later, "buyerId\nmember\n");
        String item = """
                {'sku': '%s', 'price': 150, 'stock': 3, 'listPrice': 250, 'limitPerBuyer': 2, 'description': 'Red',
                 'imageUrl': '/red.png', 'label': 'EU 42',
                 'rates': [{'id': 'full', 'name': 'Full', 'price': 150}, {'id': 'club', 'name': 'Club', 'price': 90}]}""".formatted(sku);
        ObjectNode raffle = json("""
                {'id': '%1$s-raffle', 'title': 'Friday', 'currency': 'EUR', 'mode': 'RAFFLE', 'test': true, 'imageUrl': '/a.png',
                 'entriesOpenAt': '2099-01-01T00:00:00Z', 'startsAt': '2099-01-02T00:00:00Z', 'endsAt': '2099-01-03T00:00:00Z',
                 'limitPerBuyer': 4, 'paymentSeconds': 600, 'graceSeconds': 5, 'abandonLimit': 7, 'tokenSeconds': 60,
                 'queueFactor': 6, 'admitPerSecond': 9, 'shippingFee': 495, 'needsAddress': true, 'countries': ['AT', 'DE'],
                 'challenge': 'RISKY', 'audience': '%1$s', 'description': 'Shoes', 'notice': 'Payments are slow',
                 'campaignId': '%2$s', 'personClaim': 'email', 'unsoldTo': '%1$s', 'weightClaim': 'chances',
                 'beacon': {'source': 'MANUAL', 'description': 'The lottery of that day'}, 'items': [%3$s]}""".formatted(later, api.campaign(""), item));
        ObjectNode instant = json("""
                {'id': '%s-instant', 'title': 'Monday', 'currency': 'CNY', 'startsAt': '2099-01-02T00:00:00Z', 'shards': 2,
                 'items': [%s]}""".formatted(later, item));
        JsonNode schema = new YAMLMapper()
                .readTree(Api.fetch(api.url("/docs")).body())
                .at("/components/schemas/NewSale/properties");
        assertThat(namesIn(raffle, instant)).isEqualTo(namesIn(schema));
        assertThat(namesIn(json(item))).isEqualTo(namesIn(schema.at("/items/items/properties")));
        for (ObjectNode original : List.of(raffle, instant)) {
            assertThat(api.change("/sales", original.toString()).status()).isEqualTo(201);
        }

        Console console = asOperator("new-sale/" + later + "-raffle");
        console.field("ID").fill(later + "-raffle-copy");
        console.click("Create sale");
        assertThat(console.field(SAME_CAMPAIGN)).hasAccessibleDescription("This is required.");
        console.field(SAME_CAMPAIGN).selectOption("yes");
        console.click("Create sale");
        assertThat(console.warnings()).containsText("the original's, “The lottery of that day”");
        console.consent().check();
        console.click("Create sale");
        assertThat(console.page().locator("h1")).hasText("Friday");
        console.go("new-sale/" + later + "-instant");
        console.field("ID").fill(later + "-instant-copy");
        console.click("Create sale");
        assertThat(console.page().locator("h1")).hasText("Monday");

        assertCopied(
                later + "-raffle",
                schema,
                Map.of(
                        "entriesOpenAt", "2099-01-08T00:00:00Z",
                        "startsAt", "2099-01-09T00:00:00Z",
                        "endsAt", "2099-01-10T00:00:00Z"));
        assertCopied(later + "-instant", schema, Map.of("startsAt", "2099-01-09T00:00:00Z"));
        List.of("-raffle", "-raffle-copy", "-instant", "-instant-copy")
                .forEach(end -> api.change("/sales/" + later + end + "/close", ""));
    }

    @Test
    void anItemThatWasRemovedAndAddedIsCopiedAsItWasAddedAndOutsideTheCampaignIfAsked() {
        String sale = api.sale("'startsAt': '2099-01-01T00:00:00Z', 'campaignId': '" + api.campaign("") + "'", 5, 7);
        String sku = sale + "-1";
        api.adjust("/products/" + sale + "-0", "{'delta': 5, 'reason': 'a delivery'}");
        api.adjust("/products/" + sku, "{'delta': 20, 'reason': 'a delivery'}");
        api.adjust("/sales/" + sale, "{'sku': '%s', 'delta': 15, 'reason': 'more'}".formatted(sku));
        api.edit(sale, "{'items': [{'sku': '%s', 'remove': true}]}".formatted(sku));
        api.edit(sale, "{'items': [%s]}".formatted(Api.item(sku, 3)));
        api.adjust("/sales/" + sale, "{'sku': '%s', 'delta': 1, 'reason': 'one more'}".formatted(sku));

        Console console = asOperator("new-sale/" + sale);
        Locator units = console.field("Units").last();

        assertThat(units).hasValue("3");
        assertThat(units).hasAccessibleDescription("The original began with 3, and was adjusted to 4.");
        console.field("ID").fill(sale + "-copy");
        console.field(SAME_CAMPAIGN).selectOption("no");
        console.click("Create sale");
        assertThat(console.page().locator("h1")).hasText("Drop");
        assertThat(api.asOperator("/sales/" + sale + "-copy")
                        .json()
                        .get("campaignId")
                        .isNull())
                .isTrue();
        api.change("/sales/" + sale + "-copy/close", "");
    }

    private void assertCopied(String original, JsonNode schema, Map<String, String> aWeekLater) {
        ObjectNode expected =
                termsOf(original, schema).put("id", original + "-copy").putNull("notice");
        aWeekLater.forEach(expected::put);
        assertThat(termsOf(original + "-copy", schema)).isEqualTo(expected);
    }

    private ObjectNode termsOf(String sale, JsonNode schema) {
        return ((ObjectNode) api.asOperator("/sales/" + sale).json()).retain(namesIn(schema));
    }

    private static Set<String> namesIn(JsonNode... objects) {
        Set<String> names = new HashSet<>();
        for (JsonNode object : objects) {
            object.fieldNames().forEachRemaining(names::add);
        }
        return names;
    }

    private static ObjectNode json(String text) throws IOException {
        return (ObjectNode) new JsonMapper().readTree(text.replace('\'', '"'));
    }
}
