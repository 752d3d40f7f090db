package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import io.seckill.system.stack.Line;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What a buyer chose is what they buy. */
class StorefrontChoiceIT extends BuyerInBrowser {
    @Test
    void aPriceRaisedInLineNeedsANewYesAlsoAfterAReloadAndOnAnotherDevice() {
        String sale = pausedLine(1);
        Page page = open(sale, "ann");
        joinLine(page);
        setPrice(sale, 0, 300);
        resume(sale);
        awaitText(page, "It is your turn");

        page.reload();
        for (Page device : new Page[] {page, open(sale, "ann")}) {
            awaitText(device, "Held for you");
            assertThat(button(device, "Check out")).isDisabled();
            awaitText(device, "The price is now CN¥3.00. It was CN¥1.00.");
        }
        button(page, "Accept CN¥3.00").click();
        button(page, "Check out").click();

        awaitText(page, "Pay within");
        assertThat(ordersIn(sale)).containsExactly("0 x1 at 300");
    }

    @Test
    void aYesInTheDrawHoldsForThatPriceAndNotForTheNext() {
        String sale = api.sale("'mode': 'QUEUE', " + startsInAnHour(), 1);
        Page page = open(sale, "ann");
        button(page, "Enter the draw").click();
        awaitText(page, "You are in the draw");
        setPrice(sale, 0, 150);
        button(page, "Accept CN¥1.50").click();
        start(sale);
        new Line(api, sale).awaitStatus("ann", "ADMITTED");
        page.reload();
        onTheWay(page, "purchases", () -> setPrice(sale, 0, 300));

        button(page, "Check out").click();

        awaitText(page, "The price is now CN¥3.00. It was CN¥1.50.");
        assertThat(button(page, "Check out")).isDisabled();
        assertThat(new Line(api, sale).ticket("ann").word()).isEqualTo("ADMITTED");
    }

    @Test
    void aPriceRaisedInTheCountdownNeedsANewYes() {
        String sale = api.sale(startsInAnHour(), 1);
        Page page = open(sale, "ann");
        setPrice(sale, 0, 300);
        start(sale);

        assertThat(page.locator(".price strong")).hasText("CN¥3.00");
        assertThat(button(page, "Buy now")).isDisabled();
        button(page, "Accept CN¥3.00").click();
        assertThat(button(page, "Buy now")).isFocused();
        button(page, "Buy now").click();

        awaitText(page, "Pay within");
        assertThat(ordersIn(sale)).containsExactly("0 x1 at 300");
    }

    @Test
    void tapsThatGoOnThroughAPriceChangeNeitherAcceptNorBuy() {
        String sale = api.sale("", 1);
        Page page = open(phoneWithOwnClock(), sale, "ann");
        AtomicInteger sent = countPurchases(page);
        onTheWay(page, "purchases", () -> setPrice(sale, 0, 300));

        Finger.on(button(page, "Buy now")).meeting("Accept").hammerPast("The price is now CN¥3.00");

        assertThat(sent).hasValue(1);
        assertThat(button(page, "Buy now")).isDisabled();
        assertThat(ordersIn(sale)).isEmpty();
    }

    @Test
    void theSizeAndTheQuantityOutlastAReloadAndASignInInANewTab() {
        String sale = api.sale("'limitPerBuyer': 3", 3, 3);
        Page page = visit(sale);
        size(page, 1).check();
        field(page, "Quantity").fill("2");
        page.reload();
        assertThat(size(page, 1)).isChecked();

        Page tab = open(page.context().newPage(), sale, "ann");
        button(tab, "Buy now").click();

        awaitText(tab, "Pay within");
        assertThat(ordersIn(sale)).containsExactly("1 x2 at 100");
    }

    @Test
    void aReloadPutsNoOtherSizeInThePlaceOfOneThatHasSoldOut() {
        String sale = api.sale("", 1, 1);
        Page page = open(sale, "ann");
        buy(sale, 0, "rival");
        assertThat(button(page, "Sold out")).isDisabled();

        page.reload();

        assertThat(button(page, "Sold out")).isDisabled();
        assertThat(size(page, 0)).isChecked();
    }

    @Test
    void aBuyThatWasRefusedWith401IsNotSentAgainAtTheNextSignIn() {
        String sale = api.sale("", 1);
        Page page = open(sale, "ann");
        AtomicInteger sent = countPurchases(page);
        onPost(page, "purchases", post -> refuse(post, 401, "UNAUTHENTICATED"));
        button(page, "Buy now").click();
        awaitText(page, "Your sign-in has run out");
        page.unrouteAll();

        page.navigate("about:blank");
        open(page, sale, "ann");

        assertThat(button(page, "Buy now")).isEnabled();
        assertThat(sent).hasValue(1);
    }

    @Test
    void theHeaderHasThePriceOfTheSizeThatWasBought() {
        String sale = api.sale("", 1, 1);
        setPrice(sale, 1, 180);
        buy(sale, 1, "ann");

        Page page = open(sale, "ann");

        awaitText(page, "Pay within");
        assertThat(page.locator(".price strong")).hasText("CN¥1.80");
    }

    @Test
    void theListHasTheLowestPriceOnOfferAndEachSizeItsOwn() {
        String sale = api.sale("", 1, 1, 1);
        setPrice(sale, 1, 150);
        setPrice(sale, 2, 180);
        buy(sale, 0, "rival");
        Page page = phone();
        page.navigate(storefront);
        Locator tile = page.locator("li:has(a[href$='" + sale + "'])");

        assertThat(tile.locator(".price")).containsText("From CN¥1.50");
        tile.getByText("Drop").click();
        assertThat(page.locator(".sizes label")).containsText(new String[] {"CN¥1.00", "CN¥1.50", "CN¥1.80"});
    }
}
