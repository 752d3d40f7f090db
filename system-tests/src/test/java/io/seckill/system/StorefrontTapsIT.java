package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.seckill.system.provider.StandIn;
import io.seckill.system.provider.StandIns;
import io.seckill.system.stack.Raffle;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No tap lands on the wrong thing. */
@ExtendWith(StandIns.class)
class StorefrontTapsIT extends BuyerInBrowser {
    @ParameterizedTest
    @ValueSource(strings = {"Pay now", "Cancel order"})
    void tapsThatWereMeantForBuyNeitherPayNorCancel(String intruder) {
        String sale = api.sale("'test': true", 1);
        Page page = open(phoneWithOwnClock(), sale, "ann");

        Finger.on(button(page, "Buy now")).meeting(intruder).hammerPast("Order " + sale);

        assertThat(page.locator("dialog")).hasCount(0);
        assertThat(stack.settledOrders(sale, 1).values()).containsExactly("AWAITING_PAYMENT");
        button(page, "Pay now (test)").click();
        awaitText(page, "It is yours");
    }

    @Test
    void tapsThatWereMeantForTheEntryDoNotWithdrawIt() {
        Page page = open(phoneWithOwnClock(), api.sale(Raffle.RULES, 1), "ann");

        Finger.on(button(page, "Enter the raffle")).meeting("Withdraw").hammerPast("You are in the raffle");

        assertThat(page.locator("dialog")).hasCount(0);
        button(page, "Withdraw").click();
        assertThat(page.locator("dialog")).isVisible();
    }

    @Test
    void tapsThatWereMeantForANewPriceDoNotBuy() {
        String sale = api.sale("", 1);
        Page page = open(phoneWithOwnClock(), sale, "ann");
        AtomicInteger sent = countPurchases(page);
        setPrice(sale, 0, 300);

        Finger.on(button(page, "Accept CN¥3.00")).meeting("Buy now").hammerPast("Buy now");

        assertThat(button(page, "Buy now")).isEnabled();
        assertThat(sent).hasValue(0);
    }

    @Test
    void aFingerThatMovesOnToAButtonThatIsNotHeldBackPressesIt() {
        String sale = api.sale("'test': true", 1);
        Page page = open(phoneWithOwnClock(), sale, "ann");
        Finger finger = Finger.on(button(page, "Buy now")).meeting("Pay now");
        finger.hammer("Order " + sale);
        button(page, "Cancel order")
                .evaluate(
                        "(button, top) => Object.assign(button.style, { position: 'fixed', top: top + 'px', left: 0, width: '100%' })",
                        finger.y() - 70);
        page.clock().runFor(100);

        page.mouse().click(finger.x(), finger.y() - 35);

        page.clock().resume();
        assertThat(page.locator("dialog")).isVisible();
    }

    @Test
    void aFingerThatHammersThroughTheCountdownBuys() {
        String sale = api.sale(startsInAnHour(), 1);
        Finger finger = Finger.on(button(open(phoneWithOwnClock(), sale, "ann"), "Not started yet"));

        api.edit(sale, "{'startsAt': '" + Instant.now() + "'}");
        finger.hammerPast("You got it");

        assertThat(stack.settledOrders(sale, 1)).hasSize(1);
    }

    @Test
    void anOrderCannotBePaidUnderAnOpenAddressForm() {
        String sale = api.sale("'needsAddress': true, 'test': true", 1);
        String order = buy(sale, 0, "ann");
        api.awaitOrder(order, "AWAITING_PAYMENT");
        api.setAddress("ann", order, "Ann");
        Page page = open(sale, "ann");

        button(page, "Change address").click();
        field(page, "Street and number").fill("2 New Road");

        assertThat(button(page, "Pay now (test)")).hasCount(0);
        button(page, "Keep the old address").click();
        awaitText(page, "1 Quiet Lane");
        assertThat(button(page, "Pay now (test)")).isVisible();
    }

    @Test
    void theAddressFormsCountriesFollowTheLanguageAndTheChoiceStays() {
        String sale = api.sale("'needsAddress': true, 'countries': ['AT', 'DE', 'FR']", 1);
        api.awaitOrder(buy(sale, 0, "ann"), "AWAITING_PAYMENT");
        Page page = open(sale, "ann");
        page.locator("[name=country]").selectOption("DE");

        button(page, "中文").click();

        assertThat(page.locator("[name=country] option")).hasText(new String[] {"奥地利", "德国", "法国"});
        assertThat(page.locator("[name=country]")).hasValue("DE");
    }

    @Test
    void backFromTheProviderThereIsNoCancelUntilItHasBeenAsked() {
        String sale = api.sale("", 1);
        String order = buy(sale, 0, "ann");
        String link = StandIns.link(api, "ann", order, StandIns.STRIPE);
        StandIns.STRIPE.away = true;
        Page page = open(sale, "ann");
        awaitText(page, "Pay within");

        assertThat(button(page, "Cancel order")).hasCount(0);
        awaitText(page, "We are asking Stripe whether you have paid");
        StandIns.STRIPE.away = false;
        assertThat(button(page, "Cancel order")).isVisible();

        StandIns.STRIPE.away = true;
        StandIns.STRIPE.notices = StandIn.Notices.DROPPED;
        StandIns.STRIPE.pay(link);
        page.reload();
        awaitText(page, "We are asking Stripe whether you have paid");
        assertThat(button(page, "Cancel order")).hasCount(0);
        StandIns.STRIPE.away = false;
        stack.orderDb.update("UPDATE checkouts SET due_at = UTC_TIMESTAMP(3) WHERE order_id = ?", order);
        awaitText(page, "It is yours");
    }
}
