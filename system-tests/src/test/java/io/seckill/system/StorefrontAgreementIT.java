package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import io.seckill.system.stack.Api;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** A buyer gets only what they have agreed to, and only while they want it. */
class StorefrontAgreementIT extends BuyerInBrowser {
    @Test
    void aRaisedShippingFeeNeedsANewYes() {
        String sale = api.sale(startsInAnHour(), 1);
        Page page = open(sale, "ann");
        awaitText(page, "Total CN¥1.00");
        api.edit(sale, "{'shippingFee': 25}");
        start(sale);
        awaitText(page, "Total CN¥1.25");

        assertThat(button(page, "Buy now")).isDisabled();
        awaitText(page, "The total is now CN¥1.25. It was CN¥1.00.");
        page.evaluate("scrollTo(0, 0)");
        assertOnScreen(button(page, "Accept CN¥1.25"));
        button(page, "Accept CN¥1.25").click();
        Request purchase = page.waitForRequest(
                "**/purchases", () -> button(page, "Buy now").click());

        assertThat(purchase.postData()).contains("\"expectedAmount\":125");
        awaitText(page, "Amount dueCN¥1.25");
    }

    @Test
    void aRemovedSizeIsNotReplacedByAnother() {
        String sale = api.sale(startsInAnHour(), 1, 1);
        Page page = open(sale, "ann");
        size(page, 1).check();
        api.edit(sale, "{'items': [{'sku': '" + sale + "-1', 'remove': true}]}");
        start(sale);
        awaitPublic(sale, "/state", "OPEN");

        awaitText(page, "What you chose is no longer in this sale");
        page.reload();
        assertThat(button(page, "Choose another")).isDisabled();
        assertThat(size(page, 0)).not().isChecked();
        size(page, 0).click();
        assertThat(button(page, "Buy now")).isEnabled();
    }

    @Test
    void theFieldHasTheQuantityThatWouldBeBought() {
        String limited = api.product(5);
        String sale = api.saleOf(
                "'limitPerBuyer': 3",
                Api.item(api.product(5), 5),
                "{'sku': '" + limited + "', 'price': 100, 'limitPerBuyer': 2}");
        Page page = open(sale, "ann");
        field(page, "Quantity").fill("3");

        size(page, 1).check();

        assertThat(field(page, "Quantity")).hasValue("2");
        field(page, "Quantity").fill("7");
        assertThat(field(page, "Quantity")).hasValue("2");
        button(page, "Buy now").click();
        awaitText(page, "Pay within");
        assertThat(ordersIn(sale)).containsExactly(limited.substring(limited.length() - 1) + " x2 at 100");
    }

    @Test
    void aBuyThatIsBeingRetriedCanBeGivenUp() {
        String sale = api.sale("", 1);
        Page page = retrying(sale);

        button(page, "Stop trying").click();

        awaitText(page, "We have stopped trying");
        assertNothingIsSent(page, sale);
    }

    @Test
    void soCanOneThatGetsNoAnswer() {
        Page page = open(api.sale("", 1), "ann");
        onPost(page, "purchases", post -> {});
        button(page, "Buy now").click();
        awaitText(page, "This is taking longer than usual");

        button(page, "Stop trying").click();

        assertThat(button(page, "Buy now")).isEnabled();
    }

    @Test
    void aBuyThatWasLeftBehindIsNotSentWhenTheSaleIsOpenedAgain() {
        String sale = api.sale("", 1);
        Page page = retrying(sale);

        page.navigate(storefront);

        assertNothingIsSent(page, sale);
    }

    private Page retrying(String sale) {
        Page page = open(sale, "ann");
        onPost(page, "purchases", post -> refuse(post, 503, "UNAVAILABLE"));
        button(page, "Buy now").click();
        awaitText(page, "We keep trying");
        return page;
    }

    private void assertNothingIsSent(Page page, String sale) {
        AtomicInteger sent = countPurchases(page);
        page.unrouteAll();
        page.navigate(storefront + "?sale=" + sale);
        assertThat(button(page, "Buy now")).isEnabled();
        assertThat(sent).hasValue(0);
    }
}
