package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import org.junit.jupiter.api.Test;

/** Each message about a waiting line is true now. */
class StorefrontLineIT extends BuyerInBrowser {
    @Test
    void aBuyerWhoseLastTurnHasPassedIsNotToldToJoinAgain() {
        String sale = api.sale("'mode': 'QUEUE', 'abandonLimit': 1, 'tokenSeconds': 1", 1);
        Page page = open(sale, "ann");

        button(page, "Join the line").click();

        awaitText(page, "Your turn has passed");
        awaitNoText(page, "join again");
        assertThat(button(page, "You cannot buy again")).isDisabled();
    }

    @Test
    void givingBackTheLastTurnComesWithAWarningAndAnotherDeviceIsToldWhy() {
        String sale = api.sale("'mode': 'QUEUE', 'abandonLimit': 1, 'tokenSeconds': 600", 1);
        Page page = open(sale, "ann");
        button(page, "Join the line").click();
        awaitText(page, "It is your turn");

        button(page, "Leave the line").click();
        assertThat(page.locator("dialog")).containsText("you cannot buy in this sale again");
        button(page, "Yes, leave").click();
        assertThat(button(page, "You cannot buy again")).isDisabled();

        Page other = open(sale, "ann");
        assertThat(button(other, "You cannot buy again")).isDisabled();
        awaitText(other, "You have cancelled or missed as many orders or turns as this sale allows");
        awaitNoText(other, "reached your limit");
    }

    @Test
    void aLineThatIsAllPaidForInvitesNobodyUntilStockIsAddedForThoseWhoWaited() {
        String sale = api.sale("'mode': 'QUEUE'", 1);
        Line line = new Line(api, sale);
        line.join("rival");
        String order = line.checkOut("rival", "").orderId();
        Page page = open(sale, "ann");
        joinLine(page);

        api.pay(order, order, 100);

        awaitText(page, "It sold out before your turn came");
        assertThat(button(page, "Sold out")).isDisabled();
        Page visitor = visit(sale);
        assertThat(button(visitor, "Sold out")).isDisabled();
        assertThat(visitor.locator(".badge").first()).hasText("Sold out");

        api.adjust("/products/" + sale + "-0", "{'delta': 1, 'reason': 'found'}");
        api.adjust("/sales/" + sale, "{'sku': '" + sale + "-0', 'delta': 1, 'reason': 'found'}");
        awaitText(page, "It is your turn");
        awaitNoText(page, "sold out");
        assertThat(visitor.locator(".badge").first()).not().hasText("Sold out");
    }

    @Test
    void aWaitingBuyerSeesAnEstimateAndASkippedOneIsToldSo() {
        String sale = api.sale("'mode': 'QUEUE', 'admitPerSecond': 1, 'tokenSeconds': 3600", 1_000);
        Line line = new Line(api, sale);
        Crowd.of(200, 8, n -> line.join("ahead" + n));
        Page page = open(sale, "ann");
        button(page, "Join the line").click();
        awaitText(page, "Estimated wait: about");

        api.change("/sales/" + sale + "/pause", "");
        api.upload(sale, "buyerId\nsomebody\n");
        api.edit(sale, "{'audience': '" + sale + "', 'admitPerSecond': null}");
        api.change("/sales/" + sale + "/resume", "");

        awaitText(page, "You could not buy when your turn came");
    }

    @Test
    void onlyOneWhoWasInTheDrawIsShownADrawValue() {
        String sale = api.sale("'mode': 'QUEUE', " + startsInAnHour(), 1);
        Line line = new Line(api, sale);
        line.join("early");
        start(sale);
        line.awaitStatus("early", "ADMITTED");

        awaitText(open(sale, "early"), "Your draw value");
        Page late = open(sale, "late");
        awaitText(late, "the seed matches its fingerprint");
        awaitNoText(late, "Your draw value");
        joinLine(late);
        late.reload();
        awaitText(late, "You are in line");
        awaitText(late, "the seed matches its fingerprint");
        awaitNoText(late, "Your draw value");
    }

    @Test
    void theClosingIsExplainedToThoseInLineAndToNobodyElse() {
        String sale = api.sale("'mode': 'QUEUE', 'tokenSeconds': 600", 1);
        Page admitted = open(sale, "first");
        button(admitted, "Join the line").click();
        awaitText(admitted, "It is your turn");
        Page waiting = open(sale, "second");
        joinLine(waiting);

        api.close(sale);

        assertOnScreen(notice(waiting, "The sale ended before your turn came"));
        assertOnScreen(notice(admitted, "The sale ended before you checked out"));
        waiting.reload();
        awaitText(waiting, "The sale ended before your turn came");
        Page stranger = phone();
        stranger.waitForResponse("**/queue", () -> open(stranger, sale, "stranger"));
        awaitText(stranger, "the seed matches its fingerprint");
        assertThat(button(stranger, "This sale has ended")).isDisabled();
        awaitNoText(stranger, "your turn");
        awaitNoText(stranger, "Your draw value");
    }

    @Test
    void aPlaceThatIsGoneIsExplained() {
        String sale = pausedLine(1);
        Page page = open(sale, "ann");
        joinLine(page);

        new Line(api, sale).leave("ann");

        assertOnScreen(notice(page, "You are no longer in the line"));
    }
}
