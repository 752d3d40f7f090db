package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One who gets nothing is told what is left to do, and one who has orders can reach them all. */
class StorefrontNextStepsIT extends BuyerInBrowser {
    @Test
    void aVisitorWhoOnlyWatchesIsToldUntilWhenUnitsComeBackAndOfTheNextSession() {
        String inCampaign = "'campaignId': '" + api.campaign("") + "'";
        String sale = api.sale(inCampaign + ", 'graceSeconds': 120", 1);
        String later = api.sale(inCampaign + ", " + startsInAnHour(), 1);
        Page page = visit(sale);

        String order = buy(sale, 0, "rival");
        Instant expiry = Instant.parse(api.awaitOrder(order, "AWAITING_PAYMENT").text("payBy"))
                .plusSeconds(120);

        Instant minute = expiry.minusMillis(1).truncatedTo(ChronoUnit.MINUTES).plusSeconds(60);
        assertThat(notice(page, "Sold out")).isVisible();
        assertThat(page.locator(".next"))
                .containsText(Pattern.compile("Unpaid orders come back until "
                        + DateTimeFormatter.ofPattern("h:mm", Locale.ROOT)
                                .format(minute.atZone(ZoneId.of("Asia/Shanghai")))));
        await().atMost(Stack.PATIENCE)
                .until(
                        () ->
                                api
                                        .asAnyone("/api/v1/sales/" + sale + "/unpaid")
                                        .json()
                                        .findValuesAsText("until")
                                        .stream()
                                        .map(Instant::parse)
                                        .toList(),
                        List.of(expiry)::equals);
        assertThat(api.asAnyone("/api/v1/sales/no-such-sale/unpaid").status()).isEqualTo(404);

        api.close(sale);
        assertThat(notice(page, "This sale has ended")).isVisible();
        awaitNoText(page, "Unpaid orders");
        page.locator(".next a").click();
        assertThat(page).hasURL(storefront + "?sale=" + later);
    }

    @Test
    void aSecondDeviceLearnsOfAllOrdersAndReachesThoseBeyondTheTenth() {
        String sale = api.sale("'limitPerBuyer': 12", 12);
        Page page = phoneWithOwnClock();
        page.waitForResponse("**/purchases?*", () -> open(page, sale, "collector"));

        List<String> orders = IntStream.range(0, 12)
                .mapToObj(n -> api.buyPatiently(sale, "collector", "k" + n, "").orderId())
                .toList();
        orders.forEach(order -> api.pay(order, order, 100));
        awaitText(page, "None left");
        page.clock().fastForward(91_000);

        button(page, "Show older orders (2)").click();
        assertThat(page.locator(".order")).hasCount(12);
        page.locator("header a").last().click();
        assertThat(page.locator(".orders code")).hasCount(12);
    }

    @Test
    void aSharedLinkHasTheSalesTitleAndPictureAsText() {
        String sale = api.sale("'imageUrl': 'https://localhost/a.png?b=1&c=2'", 1);
        api.edit(sale, "{'title': '</title>$1 <b>跑鞋'}");

        await().atMost(Stack.PATIENCE)
                .untilAsserted(
                        () -> assertThat(Api.fetch(storefront + "?sale=" + sale).body())
                                .contains(
                                        "<title>&lt;/title&gt;$1 &lt;b&gt;跑鞋</title>",
                                        "<meta property=\"og:title\" content=\"&lt;/title&gt;$1 &lt;b&gt;跑鞋\" />",
                                        "<meta property=\"og:image\" content=\"https://localhost/a.png?b=1&amp;c=2\" />"));
        assertThat(Api.fetch(storefront + "?sale=no-such-sale").body()).contains("<title>Flash sales</title>");
    }
}
