package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Stack;
import java.util.UUID;

/** The console in one tab, with the steps that its tests share. */
record Console(Page page) {
    static Console asOperator(Chromium chromium, String screen) {
        return signIn(chromium, Stack.get().api.operatorKey, screen);
    }

    static Console signIn(Chromium chromium, String key, String screen) {
        Console console = new Console(chromium.device("en-US"));
        console.page.navigate(Stack.get().api.url("/console/#/" + screen));
        console.field("API key").fill(key);
        console.click("Sign in");
        console.awaitText("Dead letters");
        return console;
    }

    /** It signs in in English, and then switches. */
    static Console asOperator(Chromium chromium, Language language, String screen) {
        Console console = asOperator(chromium, screen);
        if (language == Language.CHINESE) {
            console.click("中文");
            console.awaitText("死信");
        }
        return console;
    }

    /** Without loading the page anew, as a link does. */
    void go(String screen) {
        page.evaluate("screen => { location.hash = '/' + screen; }", screen);
    }

    Locator button(String name) {
        return Chromium.button(page, name);
    }

    void click(String name) {
        button(name).click();
    }

    Locator field(String label) {
        return Chromium.field(page, label);
    }

    void awaitText(String text) {
        Chromium.awaitText(page, text);
    }

    Locator main() {
        return page.locator("main");
    }

    Locator dialog() {
        return page.locator("dialog");
    }

    /** Of a list, and not of a chart's legend, which is a table too. */
    Locator row(String text) {
        return page.locator("[role=region] tbody tr", new Page.LocatorOptions().setHasText(text));
    }

    void clickInRow(String text, String button) {
        row(text)
                .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(button))
                .click();
    }

    Locator submitButton() {
        return page.locator("dialog .primary");
    }

    void submit() {
        submitButton().click();
    }

    /** Submits the dialog, and waits until it has succeeded. */
    void finish() {
        submit();
        assertThat(dialog()).hasCount(0);
    }

    /** Submits the dialog, which must stop with these warnings, and goes on. */
    void finishAfterWarning(String... texts) {
        submit();
        for (String text : texts) {
            assertThat(warnings()).containsText(text);
        }
        consent().check();
        finish();
    }

    Locator warnings() {
        return page.locator("form .warnings");
    }

    Locator consent() {
        return field("I have read this, and want to go on");
    }

    /** The next request to such an address has its effect, and the page gets no answer. */
    void loseNextAnswer(String glob) {
        page.route(
                glob,
                route -> {
                    route.fetch();
                    route.abort();
                },
                new Page.RouteOptions().setTimes(1));
    }

    /** The next request to such an address never reaches the gateway. */
    void loseNextRequest(String glob) {
        page.route(glob, Route::abort, new Page.RouteOptions().setTimes(1));
    }

    /** A new product or sale whose id sorts before those of other tests, and so is on a list's first page. */
    static String earlyId() {
        return "0-" + UUID.randomUUID().toString().substring(0, 8);
    }

    /** With a list price of 200 and 5 units. */
    static String product(Api api) {
        String sku = earlyId();
        api.change("/products", "{'sku': '%s', 'name': 'Lamp', 'listPrice': 200, 'stock': 5}".formatted(sku));
        return sku;
    }
}
