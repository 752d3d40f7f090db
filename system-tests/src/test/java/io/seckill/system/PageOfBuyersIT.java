package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.ShopSite;
import io.seckill.system.stack.Stack;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The storefront. */
@Tag("slow")
class PageOfBuyersIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void aBuyerSolvesTheChallengeBuysAndPaysAndFindsTheOrderOnAnotherDevice() {
        String sale = api.sale("'test': true, 'challenge': 'ALWAYS'", 3, 3);
        Page page = open(sale, "张三");
        assertThat(page).hasURL(Pattern.compile("\\?sale=" + sale + "$"));

        page.locator("[name=sku]").last().check();
        button(page, "Buy now").click();
        assertThat(button(page, "You have yours")).isDisabled();
        button(page, "Pay now (test)").click();

        awaitText(page, "It is yours");
        assertThat(stack.orderDb.queryForList(
                        "SELECT CONCAT(sku, ' ', status) FROM orders WHERE sale_id = ?", String.class, sale))
                .containsExactly(sale + "-1 PAID");
        awaitText(open(sale, "张三"), "It is yours");
    }

    @Test
    void theSecondInLineIsAdmittedWhenTheFirstOnesTokenExpires() {
        String sale = api.sale("'mode': 'QUEUE', 'tokenSeconds': 12", 1);
        Page first = open(sale, "first");
        Page second = open(sale, "second");

        button(first, "Join the line").click();
        awaitText(first, "It is your turn");
        // The pause stops the token's clock, so the second buyer waits however slow this machine is.
        api.change("/sales/" + sale + "/pause", "");
        button(second, "Join the line").click();
        assertThat(second.locator(".position")).hasText("1");
        second.reload();
        assertThat(second.locator(".position")).hasText("1");
        second.getByText("Check the draw").click();
        awaitText(second, "the seed matches its fingerprint");
        api.change("/sales/" + sale + "/resume", "");

        button(second, "Check out").click();
        awaitText(second, "Pay within");
        awaitText(first, "Your turn has passed");
        assertThat(second.getByText("Pay now"))
                .hasAttribute("href", Pattern.compile("^" + ShopSite.URL + "/pay/" + sale + "_[0-9a-f]+$"));
    }

    @Test
    void aReloadInMidPurchaseSendsTheSameKeyAndMakesOneOrder() {
        String sale = api.sale("'limitPerBuyer': 5", 5);
        Page page = open(sale, "reloader");
        List<String> keys = new ArrayList<>();
        page.route("**/purchases", route -> {
            keys.add(route.request().headerValue("Idempotency-Key"));
            if (keys.size() == 1) {
                // The purchase is made, and the page never hears of it.
                assertThat(route.fetch().status()).isEqualTo(202);
            } else if (keys.size() < 4) {
                route.fulfill(new Route.FulfillOptions()
                        .setStatus(keys.size() == 2 ? 429 : 503)
                        .setBody("{}"));
            } else {
                route.resume();
            }
        });

        button(page, "Buy now").click();
        page.waitForCondition(() -> stack.orderCount(sale, "AWAITING_PAYMENT") == 1);
        assertThat(button(page, "Buy now")).isDisabled();
        page.reload();
        page.waitForCondition(() -> keys.size() >= 4);
        assertThat(page.locator(".busy")).hasCount(0);

        assertThat(keys).containsOnly(keys.get(0));
        assertThat(api.asBuyer("reloader", "/api/v1/sales/" + sale + "/purchases")
                        .json()
                        .get("items"))
                .hasSize(1);
        button(page, "Cancel order").click();
        button(page, "Yes, cancel").click();
        awaitText(page, "This order is cancelled");
    }

    @ParameterizedTest
    @ValueSource(ints = {-10, 10})
    void theCountdownAndTheButtonIgnoreABrowserClockThatIsTenMinutesWrong(int minutes) {
        String sale = api.sale("'startsAt': '" + Instant.now().plus(Duration.ofMinutes(8)) + "'", 1);
        Page page = CHROMIUM.device("en-GB");
        page.clock()
                .install(new Clock.InstallOptions()
                        .setTime(Instant.now().plus(Duration.ofMinutes(minutes)).toEpochMilli()));
        page.navigate(address(sale, "early"));

        assertThat(page.locator("time")).hasText(Pattern.compile("^0[4-8]:\\d\\d$"));
        assertThat(button(page, "Not started yet")).isDisabled();
        Instant start = Instant.now().plusSeconds(7);
        api.edit(sale, "{'startsAt': '" + start + "'}");
        button(page, "Buy now").click();

        assertThat(Instant.now()).isAfter(start.minusSeconds(1));
        awaitText(page, "Pay within");
    }

    @Test
    void markupInATitleStaysTextAndAChangedPriceIsToldInChinese() {
        String sale = api.sale("", 1);
        String title = "<img src=x onerror=alert(1)><b>&amp;";
        api.edit(sale, "{'title': '" + title + "'}");
        Page page = CHROMIUM.device("zh-CN");
        page.navigate(address(sale, "reader"));
        assertThat(page.locator("h1")).hasText(title);
        assertThat(page.locator("h1 *")).hasCount(0);

        page.route("**/purchases", route -> {
            api.edit(sale, "{'items': [{'sku': '" + sale + "-0', 'price': 150}]}");
            await().atMost(Stack.PATIENCE)
                    .until(() -> api.asAnyone("/api/v1/sales/" + sale)
                                    .json()
                                    .at("/items/0/price")
                                    .asInt()
                            == 150);
            route.resume();
        });
        button(page, "立即抢购").click();
        awaitText(page, "价格已变为 ¥1.50");
        button(page, "English").click();
        awaitText(page, "The price is now CN¥1.50");
    }

    @ParameterizedTest
    @CsvSource({"JPY, '¥12,345'", "CNY, CN¥123.45", "JOD, JOD 12.345", "IQD, IQD 12.345"})
    void aPriceHasItsCurrencysDecimals(String currency, String shown) {
        String id = "priced-in-" + currency;
        api.change("/products", "{'sku': '" + id + "', 'name': 'Tea', 'listPrice': 20000, 'stock': 1}");
        api.change(
                "/sales",
                "{'id': '%1$s', 'title': 'Tea', 'currency': '%2$s', 'items': [{'sku': '%1$s', 'price': 12345}]}"
                        .formatted(id, currency));
        api.awaitRemaining(id, 1);

        assertThat(open(id, "reader").locator(".price strong")).hasText(shown);
    }

    @Test
    void aGuestCanTryADemoSaleAndNoRealOne() {
        Page page = CHROMIUM.device("en-US");
        page.navigate(api.url("/"));
        page.getByText("Demo runner").click();
        button(page, "Try it as a guest").click();
        button(page, "Join the line").click();

        awaitText(page, "It is your turn");
        assertThat(api.send(api.post("/api/v1/sales/" + api.sale("", 1) + "/guests", "none", ""))
                        .word())
                .isEqualTo("FORBIDDEN");
    }

    @Test
    void aCaptchaProvidersAnswerGoesWithThePurchase() {
        String sale = api.sale("'challenge': 'ALWAYS'", 1);
        String address = address(sale, "person");
        Page page = CHROMIUM.device("en-US");
        page.route(
                "**/settings",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setBody("{\"currencyDecimals\": {}, \"captchaScriptUrl\": \""
                                + URI.create(address).resolve("/provider.js") + "\"}")));
        page.route(
                "**/challenge",
                route -> route.fulfill(
                        new Route.FulfillOptions().setBody("{\"type\": \"CAPTCHA\", \"siteKey\": \"site\"}")));
        page.route(
                "**/provider.js?*",
                route -> route.fulfill(
                        new Route.FulfillOptions()
                                .setContentType("text/javascript")
                                .setBody(
                                        "window.turnstile = {render: (place, o) => o.callback('solved-' + o.sitekey)}; seckillCaptchaLoaded();")));
        page.navigate(address);

        page.waitForRequest(
                request -> "solved-site".equals(request.headers().get("seckill-challenge")),
                () -> button(page, "Buy now").click());

        awaitText(page, "The security check did not pass");
    }

    private Page open(String sale, String buyer) {
        Page page = CHROMIUM.device("en-US");
        page.navigate(address(sale, buyer));
        awaitText(page, "per customer");
        return page;
    }

    private String address(String sale, String buyer) {
        return api.url("/?sale=" + sale + "#token=" + api.token(buyer));
    }
}
