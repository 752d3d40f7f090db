package io.seckill.system;

import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Taps one spot ten times a second. The page's clock moves only between the taps, so no slow machine makes the finger rest. */
record Finger(Page page, double x, double y) {

    /** Wherever a button with one of these names comes up, it is put under the finger. */
    private static final String PIN = """
            ([x, y, names]) => new MutationObserver(() => {
              for (const button of document.querySelectorAll("main button")) {
                if (!button.textContent.match(names)) continue;
                Object.assign(button.style, { position: "fixed", left: x - 20 + "px", top: y - 20 + "px", zIndex: 9 });
              }
            }).observe(document.body, { childList: true, characterData: true, subtree: true })""";

    /** The page must have had its clock installed before it was opened. */
    static Finger on(Locator button) {
        button.hover();
        BoundingBox box = button.boundingBox();
        Page page = button.page();
        page.clock().pauseAt(((Number) page.evaluate("Date.now()")).longValue() + 10_000);
        return new Finger(page, box.x + box.width / 2, box.y + box.height / 2);
    }

    Finger meeting(String names) {
        page.evaluate(PIN, List.of(x, y, names));
        return this;
    }

    /** It goes on for two seconds after the page has said this, and then rests. */
    void hammerPast(String text) {
        hammer(text);
        page.clock().resume();
    }

    /** The same, but it leaves the page's clock standing at the last tap. */
    void hammer(String text) {
        AtomicInteger tapsAfter = new AtomicInteger();
        await().atMost(Stack.PATIENCE)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(10))
                .until(() -> {
                    page.mouse().click(x, y);
                    page.clock().runFor(100);
                    return page.locator("body").textContent().contains(text) && tapsAfter.incrementAndGet() == 20;
                });
    }
}
