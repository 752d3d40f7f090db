package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Stack;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Nobody's change is undone unseen. */
@Tag("slow")
class EditsIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private final Api api = Stack.get().api;

    @Test
    void aFieldThatWasTouchedAndPutBackIsNotSent() {
        String sale = api.sale("", 1);
        Console console = Console.asOperator(CHROMIUM, "sales/" + sale);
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
        Console console = Console.asOperator(CHROMIUM, "sales/" + sale);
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
        Console console = Console.asOperator(CHROMIUM, "sales/" + sale);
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
        Console console = Console.asOperator(CHROMIUM, "sales/" + sale);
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

    private String titleOf(String sale) {
        return api.asOperator("/sales/" + sale).text("title");
    }

    private long priceOf(String sale) {
        return api.asOperator("/sales/" + sale).json().at("/items/0/price").asLong();
    }
}
