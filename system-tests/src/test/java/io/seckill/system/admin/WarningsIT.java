package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import io.seckill.system.stack.Stack;
import org.junit.jupiter.api.Test;

/** What the API allows, and an operator rarely means, needs a deliberate yes. */
class WarningsIT extends ConsoleScreens {
    @Test
    void aNewSaleWarnsOfAPastStartAPriceAboveTheListPriceAndAPriceOfZero() {
        String dear = Console.product(api);
        String free = Console.product(api);
        String id = "warned-" + dear;
        Console console = asOperator("new-sale");
        // By the device's own clock, the start is yet to come.
        console.page().clock().setFixedTime("2019-01-01T00:00:00Z");
        console.field("Title").fill("Lamps");
        console.field("ID").fill(id);
        console.field("Start").fill("2020-03-01T10:00");
        console.click("Add item");
        console.field("SKU").nth(1).fill(free);
        console.field("Sale price").nth(1).fill("0");
        console.field("SKU").first().fill(dear);
        console.field("Sale price").first().fill("20");

        console.click("Create sale");
        assertThat(console.warnings()).containsText("is in the past: the sale opens at once");
        assertThat(console.warnings()).containsText(dear + " costs $20.00, above its list price of $2.00");
        assertThat(console.warnings()).containsText(free + " is free");
        console.click("Create sale");
        assertThat(console.consent()).hasAccessibleDescription("This is required.");

        console.consent().check();
        console.field("Sale price").first().fill("2");
        console.click("Create sale");
        assertThat(console.consent()).not().isChecked();
        assertThat(console.warnings()).not().containsText("above its list price");
        assertThat(api.asOperator("/sales/" + id).status()).isEqualTo(404);

        console.consent().check();
        console.click("Create sale");
        assertThat(console.page().locator("h1")).hasText("Lamps");
    }

    @Test
    void aNewSaleHoldsAPriceAgainstTheItemsOwnListPrice() {
        Console console = asOperator("new-sale");
        console.field("Title").fill("Drop");
        console.field("ID").fill(Console.earlyId());
        console.field("SKU").fill(Console.product(api));
        console.field("Sale price").fill("1.49");
        console.field("Its own list price").fill("149.00");
        console.click("Create sale");

        assertThat(console.warnings()).containsText("under a tenth of its list price of $149.00");
    }

    @Test
    void aChangeOfPriceWarnsOfZeroAndOfMoreThanTheListPrice() {
        String sale = api.sale("", 1);
        Console console = asOperator("sales/" + sale);
        console.click("Change price");
        console.field("New price in CNY").fill("0");
        console.submit();
        assertThat(console.warnings()).containsText("is free");

        console.field("New price in CNY").fill("2.01");
        console.submit();
        assertThat(console.warnings()).containsText("above its list price of CN¥2.00");
        assertThat(priceOf(sale)).isEqualTo(100);

        console.consent().check();
        console.finish();
        assertThat(priceOf(sale)).isEqualTo(201);
    }

    @Test
    void anEditWarnsOfEachTimeThatStartsOrStopsTheSellingAtOnce() {
        String sale = api.sale("'startsAt': '2099-01-01T00:00:00Z'", 1);
        Console console = asOperator("sales/" + sale);

        editTime(console, "Start", "2020-01-01T10:00", "the sale opens at once", "Live");
        editTime(console, "End", "2021-01-01T10:00", "the sale ends at once", "Ended");
        editTime(console, "End", "", "this opens it again", "Live");
        editTime(console, "Start", "2098-01-01T10:00", "nobody can buy again until Jan 1, 2098", "Upcoming");
        assertThat(api.asOperator("/sales/" + sale).text("startsAt")).isEqualTo("2098-01-01T02:00:00Z");
    }

    @Test
    void aCopyTakesTheStockThatItsOriginalWasCreatedWith() {
        String sale = api.sale("'startsAt': '2099-01-01T00:00:00Z'", 5, 7);
        api.adjust("/products/" + sale + "-0", "{'delta': 10, 'reason': 'a delivery'}");
        api.adjust("/sales/" + sale, "{'sku': '%s-0', 'delta': 4, 'reason': 'more'}".formatted(sale));
        api.adjust("/sales/" + sale, "{'sku': '%s-0', 'delta': -1, 'reason': 'broken'}".formatted(sale));

        Locator units = asOperator("new-sale/" + sale).field("Units");

        assertThat(units.first()).hasValue("5");
        assertThat(units.first()).hasAccessibleDescription("The original began with 5, and was adjusted to 8.");
        assertThat(units.last()).hasValue("7");
    }

    @Test
    void theListOfSalesWarnsThatKafkaKeepsOneCopy() {
        await().atMost(Stack.PATIENCE).until(() -> api.asOperator("/topics").status() == 200);

        assertThat(asOperator("sales").page().getByLabel("Kafka's replicas"))
                .containsText("only one copy of seckill.purchases.v1");
    }

    private static void editTime(Console console, String label, String time, String warning, String stateAfter) {
        console.click("Edit");
        console.field(label).fill(time);
        console.submit();
        assertThat(console.warnings()).containsText(warning);
        console.consent().check();
        console.finish();
        assertThat(console.page().locator(".badge").first()).hasText(stateAfter);
    }

    private long priceOf(String sale) {
        return api.asOperator("/sales/" + sale).json().at("/items/0/price").asLong();
    }
}
