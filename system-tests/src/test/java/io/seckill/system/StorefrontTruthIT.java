package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.seckill.system.provider.StandIns;
import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Api;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What a page says of a buyer's money and limits is true now. */
@ExtendWith(StandIns.class)
class StorefrontTruthIT extends BuyerInBrowser {
    @Test
    void anOpenPageHearsThatItsPaidOrderWasVoided() {
        String sale = api.sale("", 1);
        String order = buy(sale, 0, "ann");
        api.pay(order, order, 100);
        Page page = phoneWithOwnClock();
        awaitText(open(page, sale, "ann"), "It is yours");

        api.voidOrders(sale, "{'orderIds': ['" + order + "'], 'reason': 'a reseller'}");
        api.awaitOrder(order, "CANCELLED");
        page.clock().fastForward(20_000);

        awaitText(page, "The shop has cancelled this order");
    }

    @Test
    void aRefundIsOnItsWayOnlyOnceItsProviderHasTakenIt() {
        String sale = api.sale("", 1);
        String order = buy(sale, 0, "ann");
        Trade trade = StandIns.STRIPE.pay(StandIns.link(api, "ann", order, StandIns.STRIPE));
        api.awaitOrder(order, "PAID");
        StandIns.STRIPE.away = true;
        api.voidOrders(sale, "{'orderIds': ['" + order + "'], 'reason': 'a reseller'}");
        api.awaitInOrder(order, "/refunds/0/status", "PENDING");

        Page page = open(sale, "ann");

        awaitText(page, "You had paid CN¥1.00 for this order. The shop will refund it.");
        StandIns.STRIPE.newRefunds = Trade.RefundState.PENDING;
        StandIns.STRIPE.away = false;
        Api.until(
                () -> api.asBuyer("ann", "/api/v1/orders/" + order),
                own -> own.json().at("/unappliedPayments/0/refund").asText().equals("UNDER_WAY"));
        page.reload();
        awaitText(page, "It is on its way back to you through Stripe");
        StandIns.STRIPE.finishRefunds(trade, Trade.RefundState.SUCCEEDED);
        api.awaitInOrder(order, "/refunds/0/status", "SUCCEEDED");
    }

    @Test
    void aRefundThatWasPaidByHandDidNotGoThroughTheProvider() {
        String sale = api.sale("", 1);
        String order = buy(sale, 0, "ann");
        Trade trade = StandIns.STRIPE.pay(StandIns.link(api, "ann", order, StandIns.STRIPE));
        api.awaitOrder(order, "PAID");
        StandIns.STRIPE.newRefunds = Trade.RefundState.FAILED;
        api.voidOrders(sale, "{'orderIds': ['" + order + "'], 'reason': 'a reseller'}");
        api.awaitInOrder(order, "/refunds/0/status", "FAILED");

        api.refund(order, trade.reference, "'manual': true");

        awaitText(open(sale, "ann"), "You had paid CN¥1.00 for this order. The shop has refunded it.");
    }

    @Test
    void inAnOutageNobodyIsPromisedTheirTimeBack() {
        String sale = api.sale("", 1);
        buy(sale, 0, "ann");
        Page page = open(sale, "ann");
        onPost(page, "checkout", post -> refuse(post, 503, "UNAVAILABLE"));

        page.waitForResponse("**/checkout", () -> button(page, "Pay by card").click());

        awaitNoText(page, "You lose no time");
        awaitText(page, "the order can run out meanwhile");
    }

    @Test
    void aSessionThatWaitsForUnsoldUnitsIsNotSoldOut() {
        String shoe = api.product(2);
        String later = api.saleOf("'startsAt': '2999-01-01T00:00:00Z'", Api.item(shoe, 0));
        api.saleOf("'endsAt': '2999-01-01T00:00:00Z', 'unsoldTo': '" + later + "'", Api.item(shoe, 2));

        Page page = open(later, "ann");

        awaitNoText(page, "sold out");
        awaitText(page, "Stock arrives at the start");
    }

    @Test
    void theLimitIsToldForAsLongAsItHoldsAfterARefundWithoutRestock() {
        String sale = api.sale("", 2);
        String order = buy(sale, 0, "ann");
        api.pay(order, order, 100);
        api.refund(order, order, "");
        Page page = phoneWithOwnClock();

        awaitText(open(page, sale, "ann"), "You have reached your limit for this sale");
        assertThat(button(page, "Limit reached")).isDisabled();

        api.refund(order, order, "'restock': true");
        api.awaitRemaining(sale, 2);
        page.clock().fastForward(20_000);
        assertThat(button(page, "Buy now")).isEnabled();
        awaitNoText(page, "your limit");
    }

    @Test
    void insideWeChatNoButtonLeadsToAPageThatCannotWorkThere() {
        String sale = api.sale("", 1);
        buy(sale, 0, "ann");
        Page page = phone();
        page.addInitScript(
                "Object.defineProperty(navigator, 'userAgent', {value: 'iPhone Mobile MicroMessenger/8.0'})");

        open(page, sale, "ann");

        assertThat(page.locator(".pay .primary"))
                .hasText(new String[] {"Pay now", "Pay by card", "Pay with WeChat Pay"});
        awaitText(page, "To pay with Alipay, open this page in your browser");

        // This buyer's token has no openid.
        button(page, "Pay with WeChat Pay").click();

        assertThat(page.locator(".pay .primary")).hasText(new String[] {"Pay now", "Pay by card"});
        awaitText(page, "To pay with Alipay or WeChat Pay, open this page in your browser");
    }

    @Test
    void insideWeChatItsOwnSheetTakesTheMoneyAlsoIfItsBridgeComesLate() {
        String sale = api.sale("", 1);
        buy(sale, 0, "ann");
        Page page = phone();
        page.addInitScript(
                "Object.defineProperty(navigator, 'userAgent', {value: 'iPhone Mobile MicroMessenger/8.0'})");
        page.navigate(api.url("/?sale=" + sale + "#token=" + api.tokenWith("ann", Map.of("openid", "o-ann"))));

        page.waitForResponse(
                answer -> answer.url().endsWith("/checkout") && answer.ok(),
                () -> button(page, "Pay with WeChat Pay").click());
        String jsapi = (String) page.evaluate("""
                new Promise((resolve) => {
                  const invoke = (name, values, closed) => resolve(name + JSON.stringify(values), (window.closeSheet = closed));
                  window.WeixinJSBridge = { invoke };
                  document.dispatchEvent(new Event("WeixinJSBridgeReady"));
                })""");
        StandIns.WECHAT.pay(jsapi.substring("getBrandWCPayRequest".length()));
        page.evaluate("closeSheet({})");

        assertThat(jsapi).startsWith("getBrandWCPayRequest{");
        awaitText(page, "It is yours");
    }

    @Test
    void duringTheShopsCheckoutNoOtherWayIsOfferedAndItsCancelIsNotTheBuyers() {
        String sale = api.sale("'abandonLimit': 1", 1);
        String order = buy(sale, 0, "ann");
        api.change("/orders/" + order + "/checkouts", "{'reference': 'cart'}");

        Page page = open(sale, "ann");

        awaitText(page, "Your checkout at the shop is open");
        assertThat(page.locator(".pay a, .pay button")).hasText(new String[] {"Pay now"});
        api.change("/orders/" + order + "/cancel", "");
        awaitText(page, "The shop has cancelled this order");
        assertThat(button(page, "Buy now")).isEnabled();
    }
}
