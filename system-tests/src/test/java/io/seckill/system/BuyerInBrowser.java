package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.awaitility.Awaitility.await;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the storefront's tests share: a buyer on a small phone, and an operator who changes the sale under them. */
@Tag("slow")
abstract class BuyerInBrowser {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    final Stack stack = Stack.get();
    final Api api = stack.api;

    /** One gateway, since a browser keeps what a page stores by its origin. */
    final String storefront = api.url("/");

    static Page phone() {
        Page page = CHROMIUM.device("en-US");
        page.setViewportSize(390, 720);
        return page;
    }

    static Page phoneWithOwnClock() {
        Page page = phone();
        page.clock().install();
        return page;
    }

    Page open(String sale, String buyer) {
        return open(phone(), sale, buyer);
    }

    Page open(Page page, String sale, String buyer) {
        page.navigate(storefront + "?sale=" + sale + "#token=" + api.token(buyer));
        assertThat(page.locator("h1")).isVisible();
        return page;
    }

    Page visit(String sale) {
        Page page = phone();
        page.navigate(storefront + "?sale=" + sale);
        awaitText(page, "per customer");
        return page;
    }

    /** A sale with a line that admits nobody until it is resumed. */
    String pausedLine(int... stocks) {
        String sale = api.sale("'mode': 'QUEUE'", stocks);
        pause(sale);
        return sale;
    }

    static String startsInAnHour() {
        return "'startsAt': '" + Instant.now().plus(Duration.ofHours(1)) + "'";
    }

    void start(String sale) {
        api.edit(sale, "{'startsAt': '" + Instant.now().plusSeconds(2) + "'}");
    }

    void pause(String sale) {
        api.change("/sales/" + sale + "/pause", "");
        awaitPublic(sale, "/state", "PAUSED");
    }

    void resume(String sale) {
        api.change("/sales/" + sale + "/resume", "");
    }

    void setPrice(String sale, int item, int price) {
        api.edit(sale, "{'items': [{'sku': '%s-%d', 'price': %d}]}".formatted(sale, item, price));
        awaitPublic(sale, "/items/" + item + "/price", Integer.toString(price));
    }

    void awaitPublic(String sale, String pointer, String value) {
        await().atMost(Stack.PATIENCE)
                .until(() -> api.asAnyone("/api/v1/sales/" + sale)
                        .json()
                        .at(pointer)
                        .asText()
                        .equals(value));
    }

    /** The order's id. */
    String buy(String sale, int item, String buyer) {
        return api.buyPatiently(sale, buyer, "k", "{'sku': '%s-%d'}".formatted(sale, item))
                .orderId();
    }

    /** Each as the item's number, the quantity and the unit price. */
    List<String> ordersIn(String sale) {
        return stack.orderDb.queryForList(
                "SELECT CONCAT(RIGHT(sku, 1), ' x', quantity, ' at ', unit_price) FROM orders WHERE sale_id = ?",
                String.class,
                sale);
    }

    static void joinLine(Page page) {
        button(page, "Join the line").click();
        assertThat(page.locator(".position")).hasText("1");
    }

    static Locator size(Page page, int item) {
        return page.locator("[name=sku]").nth(item);
    }

    /** Makes the change between the buyer's first press and its arrival, so that no poll can have warned the page. */
    static void onTheWay(Page page, String route, Runnable change) {
        AtomicBoolean done = new AtomicBoolean();
        onPost(page, route, post -> {
            if (!done.getAndSet(true)) {
                change.run();
            }
            post.resume();
        });
    }

    static void onPost(Page page, String route, Consumer<Route> handler) {
        page.route("**/" + route, call -> {
            if (call.request().method().equals("POST")) {
                handler.accept(call);
            } else {
                call.fallback();
            }
        });
    }

    static AtomicInteger countPurchases(Page page) {
        AtomicInteger sent = new AtomicInteger();
        page.onRequest(request -> {
            if (request.method().equals("POST") && request.url().endsWith("/purchases")) {
                sent.incrementAndGet();
            }
        });
        return sent;
    }

    static void refuse(Route call, int status, String code) {
        call.fulfill(new Route.FulfillOptions().setStatus(status).setBody("{\"code\": \"" + code + "\"}"));
    }

    static void awaitNoText(Page page, String text) {
        assertThat(page.locator("body"))
                .not()
                .containsText(text, new LocatorAssertions.ContainsTextOptions().setIgnoreCase(true));
    }

    static void assertOnScreen(Locator element) {
        assertThat(element).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
    }

    static Locator notice(Page page, String text) {
        return page.locator(".notice", new Page.LocatorOptions().setHasText(text));
    }

    /** For the two rules that it leaves out, axe would put inline styles into the page, against its policy. */
    static void assertAccessible(Page page) {
        Assertions.assertThat(new AxeBuilder(page)
                        .disableRules(List.of("no-autoplay-audio", "css-orientation-lock"))
                        .analyze()
                        .getViolations())
                .map(rule -> rule.getId() + ": "
                        + rule.getNodes().stream()
                                .map(node -> node.getHtml() + " " + node.getFailureSummary())
                                .toList())
                .isEmpty();
    }
}
