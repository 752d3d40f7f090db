package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import org.junit.jupiter.api.Test;

/** An item's short name for the picker. */
class ItemLabelsIT extends ConsoleScreens {
    @Test
    void aLabelReachesBuyersTheTimelineAndACopy() {
        String sku = api.product(5);
        String sale = api.saleOf("", "{'sku': '%s', 'price': 100, 'stock': 1, 'label': 'EU 42'}".formatted(sku));
        assertThat(labelThatBuyersSee(sale)).isEqualTo("EU 42");
        assertThat(api.edit(sale, "{'items': [{'sku': '%s', 'label': '%s'}]}".formatted(sku, "码".repeat(25)))
                        .text("field"))
                .isEqualTo("items[0].label");

        Console console = asOperator("sales/" + sale + "/items");
        console.click("Edit item");
        console.field("Label in the picker").fill("42 码");
        console.finish();

        await().until(() -> labelThatBuyersSee(sale).equals("42 码"));
        console.go("sales/" + sale + "/timeline");
        console.awaitText("Label in the picker: from “EU 42” to “42 码”");
        console.go("new-sale/" + sale);
        assertThat(console.field("Label in the picker")).hasValue("42 码");
    }

    private String labelThatBuyersSee(String sale) {
        return api.asAnyone("/api/v1/sales/" + sale).json().at("/items/0/label").asText();
    }
}
