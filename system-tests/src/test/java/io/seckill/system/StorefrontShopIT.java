package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.seckill.system.stack.CaptchaProvider;
import io.seckill.system.stack.ShopSite;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The storefront with real pages at the other end: the shop's sign-in and payment, and a captcha provider's widget. */
class StorefrontShopIT extends BuyerInBrowser {
    private ShopSite shop;
    private CaptchaProvider provider;

    @BeforeEach
    void startSites() throws IOException {
        shop = new ShopSite(api, storefront);
        provider = new CaptchaProvider();
    }

    @AfterEach
    void stopSites() {
        shop.close();
        provider.close();
    }

    @Test
    void aVisitorSignsInAtTheShopAndComesBackToTheSizeThatTheyChose() {
        String sale = api.sale("", 1, 1);
        Page page = visit(sale);
        size(page, 1).check();

        page.getByText("Sign in to take part").click();
        assertThat(page).hasURL(ShopSite.URL + "/sign-in/" + sale);
        field(page, "Member").fill("张三");
        button(page, "Sign in").click();

        assertThat(page).hasURL(storefront + "?sale=" + sale);
        button(page, "Buy now").click();
        awaitText(page, "Pay within");
        assertThat(api.asBuyer("张三", "/api/v1/orders?saleId=" + sale)
                        .json()
                        .at("/items/0/sku")
                        .asText())
                .isEqualTo(sale + "-1");
    }

    @Test
    void thePayLinkLeadsToTheShopAndTheBuyerComesBackToAPaidOrder() {
        String sale = api.sale("'limitPerBuyer': 2", 2);
        Page page = open(sale, "ann");
        field(page, "Quantity").fill("2");
        button(page, "Buy now").click();

        page.getByText("Pay now").click();
        awaitText(page, "ann owes 200");
        page.goBack();
        page.getByText("Pay now").click();
        button(page, "Pay").click();

        awaitText(page, "It is yours");
        assertThat(stack.orderCount(sale, "PAID")).isEqualTo(1);
    }

    @Test
    @Tag("release")
    void theProvidersWidgetIsOnTheScreenAndOnlyItsRightAnswerBuys() {
        String sale = api.sale("'challenge': 'ALWAYS'", 1, 1, 1, 1, 1, 1, 1);
        stack.withSettings("seckill", CaptchaProvider.SETTINGS, () -> {
            Page page = open(sale, "ann");
            button(page, "Buy now").click();
            assertOnScreen(page.locator("#captcha iframe"));
            page.frameLocator("#captcha iframe").getByText("Wrong answer").click();
            awaitText(page, "The security check did not pass");
            assertThat(ordersIn(sale)).isEmpty();

            button(page, "Buy now").click();
            page.frameLocator("#captcha iframe").getByText("Right answer").click();

            awaitText(page, "Pay within");
            assertThat(page.locator("iframe")).hasCount(0);
        });
    }
}
