package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Stack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What an operator does in the console is recorded with the reason that they gave. */
@Tag("slow")
class ReasonsIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final String REASON = "Reason, for the timeline";

    private final Api api = Stack.get().api;

    @Test
    void aBlockIsShownWithItsReason() {
        String buyer = Console.earlyId();
        Console console = Console.asOperator(CHROMIUM, "blocks");
        console.click("Block a buyer");
        console.dialog().locator("[name=buyerId]").fill(buyer);
        console.field(REASON).fill("A <b>reseller</b>");
        console.finish();

        assertThat(console.row(buyer)).containsText("A <b>reseller</b>");

        console.clickInRow(buyer, "Lift");
        console.field(REASON).fill("A mistake");
        console.finish();
        assertThat(api.asOperator("/changes?kind=list&subject=blocked&newestFirst=true&limit=2")
                        .json()
                        .findValuesAsText("reason"))
                .containsExactly("A mistake", "A <b>reseller</b>");
    }

    @Test
    void aClosedTestSaleIsRemovedAndARealOneIsNot() {
        String real = api.sale("", 1);
        String test = api.sale("'test': true", 1);
        api.close(real);
        api.close(test);
        Console console = Console.asOperator(CHROMIUM, "sales/" + real);
        assertThat(console.main().locator(".badge").first()).hasText("Closed");
        assertThat(console.button("Remove test sale")).hasCount(0);

        console.go("sales/" + test);
        console.click("Remove test sale");
        console.field(REASON).fill("The rehearsal is over");
        console.finish();

        assertThat(console.page().locator("h1")).hasText("Sales");
        assertThat(api.asOperator("/sales/" + test).status()).isEqualTo(404);
        console.go("changes?subject=" + test);
        assertThat(console.row("Removed the test sale")).containsText("The rehearsal is over");
    }
}
