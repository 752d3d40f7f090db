package io.seckill.system.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import io.seckill.system.provider.StandIn;
import io.seckill.system.provider.StandIns;
import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Stack;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Money's whole way, in the storefront and the console. */
@ExtendWith(StandIns.class)
class PaymentScreensIT extends ConsoleScreens {
    static Stream<Arguments> ways() {
        return Stream.of(
                Arguments.of(StandIns.STRIPE, "Pay by card"),
                Arguments.of(StandIns.ALIPAY, "Pay with Alipay"),
                Arguments.of(StandIns.WECHAT, "Pay with WeChat Pay"));
    }

    @ParameterizedTest
    @MethodSource("ways")
    void aBuyerPaysAndStaffRefundAPartAndThenTheRest(StandIn provider, String button) throws Exception {
        String sale = api.sale("'shippingFee': 1244, 'needsAddress': true", 1);
        Page page = open(CHROMIUM.device("en-US"), sale);
        Chromium.awaitText(page, "Plus CN¥12.44 shipping");
        Chromium.button(page, "Buy now").click();
        Chromium.awaitText(page, "Amount dueCN¥13.44");
        PlaywrightAssertions.assertThat(Chromium.button(page, button)).hasCount(0);
        Chromium.field(page, "Full name").fill("Ann <b>Lee</b>");
        Chromium.field(page, "Street and number").fill("1 Quiet Lane");
        Chromium.button(page, "Save address").click();
        Chromium.awaitText(page, "Ships to Ann <b>Lee</b>, 1 Quiet Lane, United States");

        Chromium.button(page, button).click();
        if (provider == StandIns.WECHAT) {
            provider.pay(scan(page.getByAltText("QR code")));
        } else {
            Chromium.awaitText(page, provider + " asks for 1344");
            Chromium.button(page, "Pay").click();
        }
        Chromium.awaitText(page, "It is yours");

        Trade trade = provider.lastPaid;
        Console console = asOperator("orders?saleId=" + sale);
        console.row(sale).getByRole(AriaRole.LINK).first().click();
        console.awaitText("Ships to Ann <b>Lee</b>");
        console.click("Refund");
        console.field("Amount in CNY").fill("3");
        console.loseNextAnswer("**/refunds");
        console.submit();
        console.awaitText("cannot be reached");
        console.finish();
        console.awaitText("CN¥3.00 refunded");
        assertThat(trade.held()).isEqualTo(1044);

        console.click("Refund");
        PlaywrightAssertions.assertThat(console.field("Amount in CNY")).hasValue("10.44");
        console.finish();
        console.click("Restock");
        console.finish();
        assertThat(trade.held()).isZero();
        api.awaitRemaining(sale, 1);
        page.reload();
        Chromium.awaitText(page, "This order was refunded");
    }

    @ParameterizedTest
    @MethodSource("ways")
    @Tag("release")
    void aPhoneIsSentToTheProviderAndBack(StandIn provider, String button) {
        provider.notices = StandIn.Notices.DROPPED;
        Page page = CHROMIUM.device("en-US");
        page.addInitScript("Object.defineProperty(navigator, 'userAgent', {value: 'iPhone Mobile'})");
        page.setViewportSize(320, 640);
        open(page, api.sale("", 1));
        Chromium.button(page, "Buy now").click();

        Chromium.button(page, button).click();
        Chromium.awaitText(page, provider + " asks for 100");
        assertThat(page.url()).doesNotContain("page.pay");
        Chromium.button(page, "Pay").click();

        Chromium.awaitText(page, "It is yours");
    }

    @Test
    void aLatePaymentSaysWhereItIsAndAFailedRefundIsTriedAgainInTheConsole() {
        String sale = api.sale("", 1);
        String order = api.buyPatiently(sale, "ann", "k", "").orderId();
        String link = StandIns.link(api, "ann", order, StandIns.ALIPAY);
        api.cancel("ann", order);
        StandIns.ALIPAY.newRefunds = Trade.RefundState.FAILED;
        Trade trade = StandIns.ALIPAY.pay(link);
        api.awaitInOrder(order, "/refunds/0/status", "FAILED");
        Page page = open(CHROMIUM.device("en-US"), sale);
        Chromium.awaitText(page, "came too late for this order. Sending it back has failed.");
        await().atMost(Stack.PATIENCE).until(() -> stack.counter("ORDER", "seckill_refunds{state=\"failed\"}") > 0);

        StandIns.ALIPAY.newRefunds = Trade.RefundState.SUCCEEDED;
        Console console = asOperator("sales");
        console.page().getByText("A refund has failed at its provider.").click();
        console.awaitText("ACQ.BUYER_ERROR");
        console.page()
                .waitForResponse(
                        answer -> answer.url().contains("/refunds?status=FAILED"),
                        () -> console.go("payments?saleId=" + api.sale("", 1)));
        console.awaitText("Nothing is owed.");
        PlaywrightAssertions.assertThat(console.main()).not().containsText(trade.reference);
        assertThat(api.asOperator("/refunds?saleId=" + sale.substring(0, 5))
                        .json()
                        .get("items"))
                .isEmpty();
        console.go("payments?saleId=" + sale);
        console.clickInRow(trade.reference, "Try again");
        console.finish();

        api.awaitInOrder(order, "/payments/0/outcome", "REFUNDED");
        page.reload();
        Chromium.awaitText(page, "It has gone back the way you paid, through Alipay.");
    }

    @Test
    @Tag("release")
    void aBuyerWhoWaitsForTheProviderPastTheirDeadlineStillGetsToPay() throws Exception {
        String sale = api.sale("'graceSeconds': 0", 1);
        String order = api.buyPatiently(sale, "ann", "k", "").orderId();
        StandIns.WECHAT.away = true;
        Page page = open(CHROMIUM.device("en-US"), sale);
        Chromium.button(page, "Pay with WeChat Pay").click();
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.orderDb.update(
                                "UPDATE orders SET pay_by = UTC_TIMESTAMP(3), expires_at = pay_by + INTERVAL 1 HOUR WHERE id IN (SELECT order_id FROM checkouts WHERE order_id = ? AND failures > 0)",
                                order)
                        > 0);
        PlaywrightAssertions.assertThat(page.locator(".order")).not().containsText("Pay within");
        Chromium.awaitText(page, "the order can run out meanwhile");
        stack.orderDb.update(
                "UPDATE checkouts SET created_at = created_at - INTERVAL 10 MINUTE WHERE order_id = ?", order);
        // A try that has read the old time must end before the provider is back.
        Callable<Integer> failures = () ->
                stack.orderDb.queryForObject("SELECT failures FROM checkouts WHERE order_id = ?", Integer.class, order);
        int before = failures.call();
        await().atMost(Stack.PATIENCE).until(failures, now -> now > before);

        StandIns.WECHAT.away = false;

        Chromium.awaitText(page, "Scan this with WeChat Pay");
        Chromium.awaitText(page, "Pay within");
    }

    private Page open(Page page, String sale) {
        page.navigate(stack.publicUrl + "/?sale=" + sale + "#token=" + api.token("ann"));
        return page;
    }

    /** Reads the code from the screen. */
    private static String scan(Locator code) throws IOException, ReaderException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(code.screenshot()));
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return new QRCodeReader()
                .decode(
                        new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, image.getHeight(), pixels))),
                        Map.of(DecodeHintType.PURE_BARCODE, true))
                .getText();
    }
}
