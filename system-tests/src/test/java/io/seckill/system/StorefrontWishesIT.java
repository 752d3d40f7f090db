package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Second choices and rates, on a small phone. */
class StorefrontWishesIT extends BuyerInBrowser {
    @ParameterizedTest
    @CsvSource({
        "en-US, Second choice, Join the line, place 2, Your first choice was gone, Check out",
        "zh-CN, 第二志愿, 加入排队, 第 2 位, 第一志愿已无库存, 立即下单"
    })
    void aBuyerNamesASecondSizeAndGetsIt(
            String locale, String second, String join, String place, String gone, String checkOut) {
        String sale = pausedLine(1, 1, 1);
        api.patiently(() -> new Line(api, sale).joining("first", "{'sku': '" + sale + "-0'}"));
        Page page = open(phoneIn(locale), sale, "ann");

        page.getByLabel(second).selectOption(sale + "-2");
        assertAccessible(page);
        page.reload();
        button(page, join).click();

        assertThat(page.locator(".choices li").first()).containsText(place);
        assertThat(page.locator(".position")).hasText("1");
        resume(sale);
        awaitText(page, gone);
        button(page, checkOut).click();
        assertThat(page.locator(".order .pay")).isVisible();
        assertThat(ordersIn(sale)).containsExactly("2 x1 at 100");
    }

    @ParameterizedTest
    @CsvSource({"en-US, One more: , Accept CN¥2.60, Buy now", "zh-CN, 增加一件：, 接受新价格 ¥2.60, 立即抢购"})
    void aFamilyChoosesItsRatesAndSaysYesToAChildsNewPrice(String locale, String more, String accept, String buy) {
        String sale = api.sale("'limitPerBuyer': 4", 9);
        setRates(sale, 20);
        Page page = open(phoneIn(locale), sale, "ann");

        for (String rate : new String[] {"Adult", "Child", "Child"}) {
            page.getByLabel(more + (locale.equals("en-US") ? " " : "") + rate).click();
        }
        assertThat(page.locator(".total")).containsText("2.40");
        assertThat(page.locator(".quantity button:enabled")).hasCount(2);
        assertAccessible(page);
        onTheWay(page, "purchases", () -> setRates(sale, 30));
        button(page, buy).click();
        button(page, accept).click();
        button(page, buy).click();

        assertThat(page.locator(".order")).containsText("Child × 2");
        assertThat(stack.orderDb.queryForList("SELECT lines_total FROM orders WHERE sale_id = ?", Integer.class, sale))
                .containsExactly(260);
    }

    @Test
    void withALimitOfOneAChildsTicketTakesTheAdultsPlaceAndThePagesCheckFollowsTheChoices() {
        String sale = api.sale(Raffle.RULES, 1, 1);
        setRates(sale, 20);
        Raffle raffle = new Raffle(api, sale);
        for (String buyer : new String[] {"bob", "cy"}) {
            raffle.enter(buyer, "{'sku': '%s-0', 'alternatives': ['%<s-1']}".formatted(sale));
        }
        Page page = open(sale, "ann");

        page.getByLabel("One more: Child").click();
        assertThat(page.locator(".total")).containsText("0.20");
        assertThat(page.getByLabel("Second choice")).hasCount(0);
        button(page, "Enter the raffle").click();
        awaitText(page, "no more than it cost when you entered");
        raffle.closeEntries();
        raffle.order();

        page.reload();
        page.getByText("Check the draw").click();
        button(page, "Check this draw").click();
        awaitText(page, "Entries: 3. Served first: 2.");
    }

    @Test
    void aSecondChoiceThatGetsDearerOnTheWayNeedsAYes() {
        String sale = api.sale(Raffle.RULES, 1, 1);
        Page page = open(sale, "ann");
        page.getByLabel("Second choice").selectOption(sale + "-1");
        onTheWay(page, "queue", () -> setPrice(sale, 1, 150));

        button(page, "Enter the raffle").click();

        awaitText(page, "now comes to CN¥1.50");
        assertThat(button(page, "Enter the raffle")).isDisabled();
        button(page, "Accept the new prices").click();
        button(page, "Enter the raffle").click();
        assertThat(page.locator(".choices li").last()).containsText("CN¥1.50");
    }

    private static Page phoneIn(String locale) {
        Page page = CHROMIUM.device(locale);
        page.setViewportSize(390, 720);
        return page;
    }

    private void setRates(String sale, int child) {
        api.edit(
                sale,
                "{'items': [{'sku': '%s-0', 'rates': [{'id': 'a', 'name': 'Adult', 'price': 100}, {'id': 'c', 'name': 'Child', 'price': %d}]}]}"
                        .formatted(sale, child));
        awaitPublic(sale, "/items/0/rates/1/price", Integer.toString(child));
    }
}
