package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Each message about a sale is true now. */
class StorefrontMessagesIT extends BuyerInBrowser {
    @Test
    void soldOutGoesWhenAUnitComesBack() {
        String sale = api.sale("", 1);
        Page page = open(sale, "ann");
        onTheWay(page, "purchases", () -> buy(sale, 0, "rival"));
        button(page, "Buy now").click();
        assertThat(notice(page, "Sold out")).isVisible();

        api.cancel("rival", buy(sale, 0, "rival"));

        assertThat(button(page, "Buy now")).isEnabled();
        awaitNoText(page, "sold out");
    }

    @Test
    void pausedGoesWhenTheSaleIsResumedAndHandsTheFocusBack() {
        String sale = api.sale("", 1);
        Page page = open(sale, "ann");
        onTheWay(page, "purchases", () -> pause(sale));
        button(page, "Buy now").click();
        assertThat(notice(page, "The shop has paused this sale")).isFocused();

        resume(sale);

        awaitNoText(page, "paused");
        assertThat(button(page, "Buy now")).isFocused();
    }

    @Test
    void tooFewLeftGoesWhenThereAreEnough() {
        String sale = api.sale("'limitPerBuyer': 2", 2);
        String rivals = buy(sale, 0, "rival");
        Page page = open(sale, "ann");
        field(page, "Quantity").fill("2");
        button(page, "Buy now").click();
        awaitText(page, "Only 1 left");

        api.cancel("rival", rivals);

        awaitNoText(page, "Please choose fewer");
    }

    @Test
    void oneSizeSoldOutPointsToTheOthers() {
        String sale = api.sale("", 1, 1);
        Page page = open(sale, "ann");
        onTheWay(page, "purchases", () -> buy(sale, 0, "rival"));

        button(page, "Buy now").click();

        assertThat(notice(page, "sold out")).hasText("Shoe is sold out, but you can choose another.");
        size(page, 1).check();
        awaitNoText(page, "sold out");
        assertThat(button(page, "Buy now")).isEnabled();
    }

    @Test
    void theLastCancelComesWithAWarningAndItsLimitIsNotThePurchaseLimit() {
        String sale = api.sale("'abandonLimit': 2, 'limitPerBuyer': 2", 5);
        buy(sale, 0, "ann");
        api.buyPatiently(sale, "ann", "another", "");
        Page page = open(sale, "ann");
        assertThat(button(page, "Cancel order")).hasCount(2);
        button(page, "Cancel order").first().click();
        assertThat(page.locator("dialog")).containsText("It goes back on sale");
        button(page, "Yes, cancel").click();
        assertThat(button(page, "Cancel order")).hasCount(1);

        button(page, "Cancel order").click();
        assertThat(page.locator("dialog")).containsText("you cannot buy in this sale again");
        button(page, "Yes, cancel").click();

        awaitText(page, "You have cancelled or missed as many orders or turns as this sale allows");
        assertThat(button(page, "You cannot buy again")).isDisabled();
    }

    @Test
    void offlineIsToldAsSuchAndThePageGoesOnTrying() {
        String sale = api.sale("'paymentSeconds': 3600", 1);
        Page page = phoneWithOwnClock();
        open(page, sale, "ann");
        AtomicInteger sent = countPurchases(page);
        page.context().setOffline(true);

        button(page, "Buy now").click();
        // A poll of the orders may fail meanwhile, and says the same in a notice of its own.
        assertOnScreen(notice(page, "check your connection. We keep trying").and(page.locator(".message")));
        awaitNoText(page, "very busy");
        page.waitForCondition(() -> {
            page.clock().fastForward(8_000);
            return sent.get() > 25;
        });
        page.context().setOffline(false);
        page.clock().fastForward(8_000);

        awaitText(page, "You have yours");
        assertThat(stack.settledOrders(sale, 1)).hasSize(1);
    }

    @Test
    void aVisitorToAClosedSaleIsToldThatItHasEndedAndNotToTakePart() {
        String sale = api.sale("", 1);
        Page page = visit(sale);
        awaitText(page, "Sign in to take part");

        api.close(sale);

        awaitNoText(page, "take part");
        assertThat(button(page, "This sale has ended")).isDisabled();
    }
}
