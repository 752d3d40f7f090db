package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** "Change stock" counts once, whatever happens to its answer. */
class AdjustmentsIT extends ConsoleScreens {
    @Test
    void aSalesAdjustmentWhoseAnswerIsLostCountsOnceAfterAReloadAndTheNextCountsAgain() {
        String sale = saleWithSpareUnits();
        Console console = asOperator("sales/" + sale);
        console.loseNextAnswer("**/adjustments");
        console.click("Change stock");
        sendUnanswered(console, "3");

        console.page().reload();
        console.click("Change stock");
        fill(console, "3");
        console.finish();
        assertThat(stockOf(sale)).isEqualTo(8);

        console.click("Change stock");
        assertThat(console.field("Units to add")).isEmpty();
        fill(console, "3");
        console.finish();
        assertThat(stockOf(sale)).isEqualTo(11);
    }

    @Test
    void aProductsAdjustmentWhoseAnswerIsLostIsShownOnReopeningAndCountsOnce() {
        String sku = Console.product(api);
        Console console = asOperator("products");
        console.loseNextAnswer("**/adjustments");
        console.clickInRow(sku, "Change stock");
        sendUnanswered(console, "-2");

        console.clickInRow(sku, "Change stock");
        assertThat(console.dialog()).containsText(Pattern.compile("A change of -2, .* may have been applied"));
        console.finish();

        assertThat(api.asOperator("/products/" + sku).text("stock")).isEqualTo("3");
    }

    @Test
    void anotherAmountAfterALostAnswerIsNotAddedToTheFirstUnseen() {
        String sale = saleWithSpareUnits();
        Console console = asOperator("sales/" + sale);
        console.loseNextAnswer("**/adjustments");
        console.click("Change stock");
        sendUnanswered(console, "3");

        console.click("Change stock");
        fill(console, "4");
        console.submit();
        assertThat(console.dialog()).containsText("The earlier change was applied after all");
        assertThat(stockOf(sale)).isEqualTo(8);

        console.finish();
        assertThat(stockOf(sale)).isEqualTo(12);
    }

    @Test
    void anotherAmountAfterALostRequestTakesItsPlace() {
        String sale = saleWithSpareUnits();
        Console console = asOperator("sales/" + sale);
        console.loseNextRequest("**/adjustments");
        console.click("Change stock");
        sendUnanswered(console, "3");

        console.click("Change stock");
        assertThat(console.dialog()).containsText("A change of +3");
        fill(console, "4");
        console.finish();

        assertThat(stockOf(sale)).isEqualTo(9);
    }

    private String saleWithSpareUnits() {
        String sale = api.sale("", 5);
        api.adjust("/products/" + sale + "-0", "{'delta': 20, 'reason': 'a delivery'}");
        return sale;
    }

    private static void sendUnanswered(Console console, String delta) {
        fill(console, delta);
        console.submit();
        console.awaitText("its answer broke off");
        console.click("Go back");
        assertThat(console.dialog()).hasCount(0);
    }

    private static void fill(Console console, String delta) {
        console.field("Units to add").fill(delta);
        console.field("Reason, for the timeline").fill("counted again");
    }

    private int stockOf(String sale) {
        return api.asOperator("/sales/" + sale).json().at("/items/0/stock").asInt();
    }
}
