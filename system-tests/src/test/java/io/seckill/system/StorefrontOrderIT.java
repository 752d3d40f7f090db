package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** An order comes before everything else. */
class StorefrontOrderIT extends BuyerInBrowser {
    private static final Pattern ORDERS = Pattern.compile("/api/v1/orders");

    @Test
    void anOrderWhoseAnswerWasLostIsShownThoughTheSaleHasClosedSince() {
        String sale = api.sale("", 1);
        Page page = phone();
        page.waitForResponse("**/purchases?*", () -> open(page, sale, "ann"));
        AtomicBoolean lost = new AtomicBoolean();
        onPost(page, "purchases", post -> {
            if (lost.getAndSet(true)) {
                post.resume();
                return;
            }
            api.buyPatiently(
                    sale,
                    "ann",
                    post.request().headerValue("Idempotency-Key"),
                    post.request().postData());
            api.close(sale);
            awaitPublic(sale, "/state", "CLOSED");
            post.abort();
        });

        button(page, "Buy now").click();

        assertOnScreen(page.getByText("Pay now"));
        awaitNoText(page, "has ended");
    }

    @Test
    void aLoserAsksForNoOrders() {
        String sale = api.sale("", 1);
        Page page = phone();
        AtomicInteger lookups = new AtomicInteger();
        page.onRequest(request -> {
            if (ORDERS.matcher(request.url()).find() || request.url().contains("/purchases?")) {
                lookups.incrementAndGet();
            }
        });
        page.waitForResponse("**/purchases?*", () -> open(page, sale, "ann"));
        onTheWay(page, "purchases", () -> buy(sale, 0, "rival"));

        button(page, "Buy now").click();
        awaitText(page, "None left");
        api.close(sale);
        awaitText(page, "This sale has ended");

        assertThat(lookups).as("only the look into Redis at the page's load").hasValue(1);
    }

    @Test
    void aKnownOrderStaysThroughAReloadInWhichNothingOfTheSaleAnswers() {
        String sale = api.sale("", 1);
        String order = buy(sale, 0, "ann");
        Page page = open(sale, "ann");
        awaitText(page, "Pay within");
        page.route(Pattern.compile("/api/v1/(orders|sales)"), call -> refuse(call, 503, "UNAVAILABLE"));

        page.reload();

        awaitText(page, order);
        assertThat(page.getByText("Pay now")).isVisible();
        awaitText(page, "We could not check your orders");
        api.pay(order, order, 100);
        page.unrouteAll();
        awaitText(page, "It is yours");
        awaitNoText(page, "We could not check");
    }

    @Test
    void aNewDeviceShowsThePurchaseWhileTheOrdersAnswer503() {
        String sale = api.sale("", 2);
        String order = buy(sale, 0, "ann");
        Page page = phone();
        page.route(ORDERS, call -> refuse(call, 503, "UNAVAILABLE"));

        open(page, sale, "ann");

        awaitText(page, order);
        assertThat(button(page, "You have an order")).isDisabled();
        page.unrouteAll();
        awaitText(page, "Pay within");
    }

    @Test
    void aLatePaymentIsToldWithItsAmountAndSoIsItsRefund() {
        String sale = api.sale("'paymentSeconds': 1, 'graceSeconds': 0", 1);
        String order = buy(sale, 0, "ann");
        Page page = phoneWithOwnClock();
        awaitText(open(page, sale, "ann"), "This order was not paid in time");

        api.pay(order, order, 100);
        page.clock().fastForward(15_000);
        awaitText(page, "Your payment of CN¥1.00 came too late for this order. The shop will refund it.");
        api.change("/orders/" + order + "/refunds", "{'paymentReference': '" + order + "'}");
        page.clock().fastForward(15_000);

        awaitText(page, "The shop has refunded it.");
    }

    @Test
    void theGracePeriodWaitsForAPaymentAndInvitesNone() {
        String sale = api.sale("'paymentSeconds': 1, 'graceSeconds': 600", 1);
        String order = buy(sale, 0, "ann");
        Page page = open(sale, "ann");
        awaitText(page, "Awaiting payment");

        awaitNoText(page, "Pay within");
        awaitText(page, "If you have paid, we are waiting for the confirmation");
        assertThat(page.getByText("Pay now")).hasCount(0);
        api.pay(order, order, 100);

        awaitText(page, "It is yours");
    }
}
