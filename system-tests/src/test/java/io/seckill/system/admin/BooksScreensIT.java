package io.seckill.system.admin;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import io.seckill.system.provider.StandIns;
import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(StandIns.class)
class BooksScreensIT extends ConsoleScreens {
    @Test
    @Tag("release")
    void aRefundThatComesBackIsOwedOnEveryScreen() throws IOException {
        String sale = api.sale("'shippingFee': 50", 1);
        String order = api.buyPatiently(sale, "ann", "k", "").orderId();
        Trade trade = StandIns.STRIPE.pay(StandIns.link(api, "ann", order, StandIns.STRIPE));
        api.awaitOrder(order, "PAID");
        trade.heldNotices = new CopyOnWriteArrayList<>();
        StandIns.STRIPE.refundInDashboard(trade, 30, Trade.RefundState.SUCCEEDED);

        Console console = asOperator("sales/" + sale + "/books");
        console.awaitText("have not been asked");
        console.click("Reconcile");
        console.finish();
        console.awaitText("Checked: 1. Corrected: 1. It is done.");
        console.field("File").selectOption("csv");
        Download file = console.page().waitForDownload(() -> console.click("Download"));
        assertThat(Files.readString(file.path())).contains(",1.50,CNY", ",-0.30,CNY");
        console.go("sales/" + sale);
        console.awaitText("Net revenueCN¥1.20");

        trade.heldNotices = null;
        api.refund(order, trade.reference, "");
        api.awaitOrder(order, "REFUNDED");
        StandIns.STRIPE.bounceRefund(trade);
        api.awaitInOrder(order, "/payments/0/owed", "30");
        console.go("payments?saleId=" + sale);
        console.awaitText("CN¥0.30 owed");
        Page page = storefront(sale);
        Chromium.awaitText(page, "Your refund is not complete");
        Chromium.awaitText(page, "The shop is refunding CN¥0.30. Sending it back has failed.");

        console.clickInRow(trade.reference, "Try again");
        console.finish();
        console.awaitText("Nothing is owed.");
        Trade.Dispute dispute = StandIns.STRIPE.dispute(trade, 150, Trade.DisputeState.OPEN);
        console.go("orders?orderId=" + order);
        console.awaitText("CN¥1.50 disputed");
        StandIns.STRIPE.decide(trade, dispute, Trade.DisputeState.WON);
        console.awaitText("Dispute won");
    }

    @Test
    void aBuyerGivesTheAddressOfAnOrderThatIsPaidAndStaffCorrectIt() {
        String sale = api.sale("'needsAddress': true", 1);
        String order = api.buyPatiently(sale, "ann", "k", "").orderId();
        api.pay(order, order, 100);
        Console console = asOperator("orders?orderId=" + order);
        console.awaitText("It has no address yet.");

        Page page = storefront(sale);
        Chromium.field(page, "Full name").fill("Ann");
        Chromium.field(page, "Street and number").fill("1 Quite Lane");
        Chromium.button(page, "Save address").click();
        Chromium.awaitText(page, "Ships to Ann, 1 Quite Lane");

        console.click("Correct the address");
        console.field("Street and number").fill("1 Quiet Lane");
        console.finish();
        console.awaitText("Ships to Ann, 1 Quiet Lane, United States");
    }

    private Page storefront(String sale) {
        Page page = CHROMIUM.device("en-US");
        page.navigate(stack.publicUrl + "/?sale=" + sale + "#token=" + api.token("ann"));
        return page;
    }
}
