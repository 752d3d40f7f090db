package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.ShopSite;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a buyer needs shares the screen of a small phone. */
class StorefrontLayoutIT extends BuyerInBrowser {
    @Test
    void twelveSizesHaveShortLabelsAndTheBarStaysInView() {
        String sale = api.saleOf(
                startsInAnHour() + ", 'description': '" + "A long story. ".repeat(140) + "'",
                IntStream.range(36, 48).mapToObj(this::runner).toArray(String[]::new));
        Page page = open(small(), sale, "ann");

        for (int scrolled : new int[] {0, 400, 900}) {
            page.evaluate("y => scrollTo(0, y)", scrolled);
            assertOnScreen(page.locator("time"));
            assertOnScreen(page.locator(".total strong"));
            assertOnScreen(button(page, "Not started yet"));
        }
        assertThat(page.locator(".sizes label").first()).hasText("36");

        String last =
                api.asAnyone("/api/v1/sales/" + sale).json().at("/items/11/sku").asText();
        api.edit(sale, "{'items': [{'sku': '" + last + "', 'label': 'XXL'}]}");
        page.getByLabel("XXL").check();
        assertThat(page.locator(".total")).containsText("XXL × 1");
    }

    @Test
    void aPausedSaleKeepsItsCountdown() {
        String sale = api.sale(startsInAnHour(), 1);
        pause(sale);

        Page page = open(small(), sale, "ann");

        awaitText(page, "Starts in 59:");
        assertOnScreen(page.locator("time"));
    }

    @Test
    void thePlaceOfOneWhoJoinedEarlyStandsAboveTheWayOut() {
        String sale = api.sale("'mode': 'QUEUE', 'admitPerSecond': 1, 'tokenSeconds': 600, " + startsInAnHour(), 1);
        Line line = new Line(api, sale);
        List<String> buyers = List.of("ann", "bob");
        List<Page> pages =
                buyers.stream().map(buyer -> open(small(), sale, buyer)).toList();
        for (Page page : pages) {
            button(page, "Enter the draw").click();
            awaitText(page, "You are in the draw");
        }
        start(sale);
        Page waiting = pages.get(await().atMost(Stack.PATIENCE)
                .until(
                        () -> buyers.stream()
                                .map(buyer -> line.ticket(buyer).word())
                                .toList(),
                        words -> words.contains("ADMITTED"))
                .indexOf("WAITING"));

        waiting.evaluate("dispatchEvent(new Event('online'))");

        assertOnScreen(waiting.locator(".position"));
        assertThat(waiting.locator(".position").boundingBox().y)
                .isLessThan(button(waiting, "Leave the line").boundingBox().y);
    }

    @Test
    void theFieldForACodeIsOnTheScreenUntilOneIsRedeemedAndThenNeverAgain() {
        String list = "friends-" + api.product(1);
        api.changeOnce("/lists/" + list + "/codes", "k", "{'code': 'FRIENDS'}");
        String sale = api.sale("'audience': '" + list + "'", 1, 1, 1, 1, 1, 1, 1, 1, 1);
        Page page = open(small(), sale, "ann");

        assertOnScreen(field(page, "Invitation code"));
        field(page, "Invitation code").fill("friends");
        button(page, "Use code").click();
        awaitText(page, "Your code is accepted");

        Page other = small();
        other.waitForResponse("**/purchases?*", () -> open(other, sale, "ann"));
        assertThat(button(other, "Buy now")).isEnabled();
        assertThat(field(other, "Invitation code")).hasCount(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"62.5%", "100px"})
    void theWidgetHasItsOwnSizeWhateverThePagesRootFont(String rootFont) throws IOException {
        String sale = api.sale("'test': true", 1);
        try (ShopSite shop = new ShopSite(api, storefront)) {
            shop.serve("/drop", "text/html", "object-src 'none'", () ->
                    """
                    <!doctype html><style>html { font-size: %s }</style>
                    <script type="module" src="%s"></script><seckill-sale sale="%s"></seckill-sale>""".formatted(rootFont, api.url("/sdk/widget.js"), sale));
            Page page = small();

            page.navigate(ShopSite.URL + "/drop");

            assertThat(page.getByText("per customer")).hasCSS("font-size", "14px");
            assertThat(button(page, "Try it as a guest")).hasCSS("height", "52px");
        }
    }

    private String runner(int size) {
        String sku = "runner-" + size + "-" + UUID.randomUUID().toString().substring(0, 8);
        api.change(
                "/products",
                "{'sku': '%s', 'name': 'Aurora Runner Low, Sail and Orange - %d', 'listPrice': 200, 'stock': 50}"
                        .formatted(sku, size));
        return Api.item(sku, 50);
    }

    private static Page small() {
        Page page = phone();
        page.setViewportSize(360, 640);
        return page;
    }
}
