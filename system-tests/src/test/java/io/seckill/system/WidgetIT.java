package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.CaptchaProvider;
import io.seckill.system.stack.Docs;
import io.seckill.system.stack.ShopSite;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The widget in a shop's plain page, on another origin and under a strict Content-Security-Policy. */
class WidgetIT extends BuyerInBrowser {
    private final String gateway = api.url("");
    private final String policy =
            ("default-src 'none'; script-src %1$s; style-src 'self' %1$s; connect-src 'self' %1$s; img-src %1$s data:;"
                            + " require-trusted-types-for 'script'")
                    .formatted(gateway);
    private final List<Instant> expiries = new CopyOnWriteArrayList<>();
    private ShopSite shop;

    @BeforeEach
    void openTheShop() throws IOException {
        shop = new ShopSite(api, storefront);
        shop.serve("/seckill-token", "text/plain", policy, () -> {
            Instant expiry = Instant.now().plusSeconds(expiries.isEmpty() ? 12 : 300);
            expiries.add(expiry);
            return api.tokenWith("ann", Map.of("exp", expiry.getEpochSecond()));
        });
    }

    @AfterEach
    void closeTheShop() {
        shop.close();
    }

    @Test
    void theManualsLinesTakeABuyerThroughALineToAPaidOrderThoughTheTokenExpiresAndTheNetworkIsCut() throws IOException {
        String sale = api.sale("'mode': 'QUEUE', 'challenge': 'ALWAYS', 'tokenSeconds': 600, 'limitPerBuyer': 2", 2);
        pause(sale);
        String lines = Docs.example("clients.md", "html");
        assertThat(lines.lines()).hasSizeLessThanOrEqualTo(10);
        Page page = phone();
        page.addInitScript("""
                window.heard = [];
                addEventListener("seckill-phase", ({ detail }) => heard.push(detail.phase));
                addEventListener("seckill-order", ({ detail }) => heard.push("order " + detail.status));""");
        visitShop(page, lines.replace("https://sale.example.com", gateway).replace("spring-drop", sale));

        joinLine(page);
        page.waitForCondition(() -> Instant.now().isAfter(expiries.get(0)));
        resume(sale);
        AtomicBoolean cut = new AtomicBoolean();
        onPost(page, "purchases", post -> {
            if (cut.getAndSet(true)) {
                post.resume();
                return;
            }
            api.buyPatiently(
                    sale,
                    "ann",
                    post.request().headerValue("Idempotency-Key"),
                    post.request().postData());
            page.context().setOffline(true);
            post.abort();
        });
        button(page, "Check out").click();
        assertThat(page.locator(".message")).containsText("We keep trying");
        page.context().setOffline(false);
        page.getByText("Pay now").click();
        button(page, "Pay").click();
        page.waitForURL(storefront + "**");
        page.navigate(ShopSite.URL + "/drop");

        assertThat(page.getByText("It is yours")).isVisible();
        assertThat(stack.settledOrders(sale, 1).values()).containsExactly("PAID");
        assertThat(expiries).hasSizeGreaterThan(1);
        assertThat((List<?>) page.evaluate("heard")).map(Object::toString).contains("PAID", "order PAID");
        assertThat(page).hasTitle("Our shop");
    }

    @Test
    void aCampaignOpensItsSalesInPlaceInThePagesColoursFontAndLanguage() {
        String campaign = api.campaign("");
        api.saleOf("'test': true, 'campaignId': '" + campaign + "'", Api.item(api.product(1), 1));
        shop.serve("/shop.css", "text/css", policy, () -> "body { font-family: Georgia; --seckill-color: #ffe000 }");
        Page page = phone();
        visitShop(page, """
                <link rel="stylesheet" href="/shop.css"><script type="module" src="%s/sdk/widget.js"></script>
                <seckill-campaign lang="zh-CN" campaign="%s" token-url="/seckill-token"></seckill-campaign>""".formatted(gateway, campaign));

        page.locator(".sales a").click();
        assertThat(button(page, "立即抢购")).hasCSS("background-color", "rgb(255, 224, 0)");
        assertThat(button(page, "立即抢购")).hasCSS("font-family", "Georgia");
        assertAccessible(page);
        button(page, "立即抢购").click();
        button(page, "立即支付（测试）").click();
        assertThat(page.getByText("购买成功")).isVisible();
        page.reload();

        assertThat(page.getByText("购买成功")).isVisible();
        assertThat(page).hasURL(ShopSite.URL + "/drop");
    }

    @Test
    void aLoserIsLedPastADrawnRaffleToTheNextSessionAndBackWithTheFocusKept() {
        String inCampaign = "'campaignId': '" + api.campaign("") + "'";
        String raffle =
                api.sale(inCampaign + ", 'mode': 'RAFFLE', 'beacon': {'source': 'NONE'}, " + startsInAnHour(), 1);
        start(raffle);
        String sale = api.sale(inCampaign, 1);
        String later = api.sale(inCampaign + ", " + startsInAnHour(), 1);
        buy(sale, 0, "rival");
        awaitPublic(raffle, "/state", "OPEN");
        Page page = phone();
        visitShop(page, widgetOf(sale));

        assertThat(page.locator(".next a")).hasAttribute("href", gateway + "/?sale=" + later);
        page.locator(".next a").press("Enter");
        assertThat(page.locator(".widget")).isFocused();
        page.reload();
        page.getByText("Back to this page's sale").click();

        assertThat(notice(page, "Sold out")).isVisible();
    }

    @Test
    void aCaptchaIsShownOnceThoughThePageMovesTheWidget() throws IOException {
        String sale = api.sale("'challenge': 'ALWAYS'", 1);
        try (CaptchaProvider provider = new CaptchaProvider()) {
            Page page = phone();
            page.route(
                    "**/challenge",
                    route -> route.fulfill(
                            new Route.FulfillOptions().setBody("{\"type\": \"CAPTCHA\", \"siteKey\": \"site\"}")));
            shop.serve("/drop", "text/html", "object-src 'none'", () -> "<!doctype html>" + widgetOf(sale));
            page.navigate(ShopSite.URL + "/drop");
            button(page, "Buy now").click();
            assertThat(page.locator("iframe")).isVisible();

            page.evaluate("""
                    document.querySelector("iframe").id = "first";
                    document.body.append(document.querySelector("seckill-sale"));""");

            assertThat(page.locator("iframe:not(#first)")).isVisible();
            assertThat(page.locator("iframe")).hasCount(1);
            page.waitForRequest(
                    request -> request.headers().containsKey("seckill-challenge"),
                    () -> page.frameLocator("iframe").getByText("Right answer").click());
        }
    }

    @Test
    void aTabThatCannotAskForItsTicketHearsOfItsTurnFromAnother() {
        String sale = api.sale("'mode': 'QUEUE', 'tokenSeconds': 600", 1);
        pause(sale);
        Page first = open(sale, "ann");
        joinLine(first);
        first.route("**/queue", Route::abort);
        open(first.context().newPage(), sale, "ann");

        resume(sale);

        awaitText(first, "It is your turn");
    }

    private String widgetOf(String sale) {
        return """
                <script type="module" src="%s/sdk/widget.js"></script>
                <seckill-sale sale="%s" token-url="/seckill-token"></seckill-sale>""".formatted(gateway, sale);
    }

    private void visitShop(Page page, String lines) {
        shop.serve(
                "/drop",
                "text/html",
                policy,
                () -> "<!doctype html><html lang=en><title>Our shop</title><main><h1>Our shop</h1>" + lines
                        + "</main>");
        page.navigate(ShopSite.URL + "/drop");
    }
}
