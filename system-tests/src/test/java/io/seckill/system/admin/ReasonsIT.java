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
    void aListsMembersComeAndGoWithAReasonWhichTheApiAlsoTakesInTheQuery() {
        String list = Console.earlyId();
        api.put("/lists/" + list + "/buyers/ann?reason=Gold", "");
        Console console = Console.asOperator(CHROMIUM, "lists/" + list);
        console.clickInRow("ann", "Remove");
        console.field(REASON).fill("Lapsed");
        console.finish();

        assertThat(api.asOperator("/changes?kind=list&subject=" + list).json().findValuesAsText("reason"))
                .containsExactly("Gold", "Lapsed");
    }

    @Test
    void theLossOfASaleThatIsGoneIsAccepted() {
        String sale = Console.earlyId();
        Stack.get().stockDb.update("INSERT INTO losses VALUES (?, 'UNKNOWN_SALE', NOW())", sale);
        Console console = Console.asOperator(CHROMIUM, "sales");
        console.click("Accept the loss");
        console.field(REASON).fill("Refunded by hand");
        console.finish();

        assertThat(console.page().getByLabel("Not recovered")).hasCount(0);
        assertThat(api.asOperator("/changes?subject=" + sale).json().findValuesAsText("reason"))
                .containsExactly("Refunded by hand");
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
