package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An answer from something in between says nothing about a ticket or a purchase. */
class StorefrontProxyIT extends BuyerInBrowser {
    @Test
    void aPlaceInLineOutlastsAProxysDefaultPage() {
        String sale = pausedLine(1);
        Page page = open(sale, "ann");
        joinLine(page);
        AtomicBoolean answered = new AtomicBoolean();
        page.route("**/queue", call -> {
            if (answered.getAndSet(true)) {
                call.resume();
            } else {
                answerAsAProxy(call, 404);
            }
        });
        page.waitForCondition(answered::get);

        resume(sale);

        awaitText(page, "It is your turn");
    }

    @ParameterizedTest
    @ValueSource(ints = {404, 408})
    void aPurchaseIsSentAgainWithItsKey(int status) {
        String sale = api.sale("", 1);
        Page page = open(sale, "ann");
        List<String> keys = new ArrayList<>();
        onPost(page, "purchases", post -> {
            keys.add(post.request().headerValue("Idempotency-Key"));
            if (keys.size() == 1) {
                answerAsAProxy(post, status);
            } else {
                post.resume();
            }
        });

        button(page, "Buy now").click();

        assertThat(page.getByText("Pay now")).isVisible();
        assertThat(keys).hasSizeGreaterThan(1).containsOnly(keys.get(0));
    }

    private static void answerAsAProxy(Route call, int status) {
        call.fulfill(new Route.FulfillOptions()
                .setStatus(status)
                .setContentType("text/html")
                .setBody("<h1>nginx</h1>"));
    }
}
