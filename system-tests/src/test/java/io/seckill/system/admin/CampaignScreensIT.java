package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A campaign with a raffle and codes, made and run in the console in both languages. */
class CampaignScreensIT extends ConsoleScreens {
    @ParameterizedTest
    @EnumSource
    @Tag("release")
    void aCampaignGetsARaffleWhichIsDrawnByHand(Language in) {
        String id = Console.earlyId();
        String sku = Console.product(api);
        String second = Console.product(api);
        Console console = asOperator(in, "campaigns");
        console.click(in.of("New campaign", "新建系列活动"));
        console.field("ID").fill(id);
        console.field(in.of("Title", "标题")).fill("Week");
        console.field(in.of("Claim that names a person", "按人限购所用的 JWT 字段")).fill("phone_number");
        console.finish();
        console.click(in.of("Edit", "编辑"));
        console.field(in.of("Units per buyer, in all its sales", "所有场次合计每人限购")).fill("1");
        console.finish();
        console.awaitText(in.of("Units per buyer: from empty to 1.", "每人限购：从 空 改为 1。"));

        console.page().getByText(in.of("Add a sale", "添加场次")).click();
        console.field(in.of("Mode", "方式")).selectOption("RAFFLE");
        console.field(in.of("Title", "标题")).fill("Raffle");
        console.field("ID").fill(id);
        console.field(in.of("Start", "开始时间")).fill("2999-01-01T10:00");
        console.field("SKU").fill(sku);
        console.field(in.of("Sale price", "秒杀价")).fill("1");
        assertThat(console.field(in.of("Seconds to pay", "支付时限（秒）"))).hasValue("86400");
        Locator beacon = console.field(in.of("Raffle: beacon", "抽签：公开随机源"));
        Locator test = console.field(in.of("Test sale", "测试活动"));
        assertThat(beacon).hasValue("DRAND");
        test.check();
        assertThat(beacon).hasValue("NONE");
        test.uncheck();
        assertThat(beacon).hasValue("DRAND");
        beacon.selectOption("MANUAL");
        Locator countries = console.field(in.of("Ships only to", "仅配送至"));
        countries.fill("sg，cn");
        console.field(in.of("The public number", "公开数字")).fill("Lotto");
        console.click(in.of("Create sale", "创建活动"));
        console.awaitText(in.of("Its campaign", "所属系列活动"));

        console.click(in.of("Edit", "编辑"));
        assertThat(countries).hasValue("CN, SG");
        countries.fill("");
        console.finish();
        console.go("sales/" + id + "/timeline");
        console.awaitText(in.of("from CN, SG to All countries", "从 CN, SG 改为 所有国家和地区"));

        console.go("sales/" + id + "/items");
        console.clickInRow(sku, in.of("Edit item", "编辑商品"));
        console.field(in.of("Its own text", "本款描述")).fill("Red\nand white");
        console.finish();
        console.click(in.of("Add item", "添加一项"));
        console.field("SKU").fill(second);
        console.field(in.of("Sale price", "秒杀价")).fill("1");
        console.field(in.of("Units", "数量")).fill("2");
        console.finish();
        await().atMost(Stack.PATIENCE)
                .until(() ->
                        api.asAnyone("/api/v1/sales/" + id).json().path("items").size() == 2);
        console.clickInRow(second, in.of("Remove", "移除"));
        console.finish();
        assertThat(console.row(second)).hasCount(0);
        await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.asAnyone("/api/v1/sales/" + id).json(),
                        sale -> sale.path("description").isNull()
                                && sale.path("items")
                                        .findValuesAsText("description")
                                        .equals(List.of("Red\nand white")));

        Raffle raffle = new Raffle(api, id);
        raffle.enter("home~ann", "{'sku': '" + sku + "'}");
        raffle.closeEntries();
        console.go("sales/" + id + "/draw");
        console.click(in.of("Enter the value and draw", "录入数字并开奖"));
        console.field(in.of("Its value", "数值")).fill("42");
        console.submit();
        console.field(in.of("I have read this, and want to go on", "我已了解，仍要继续")).check();
        console.finish();
        assertThat(console.row(in.of("Drawn", "已开奖"))).isVisible();
        raffle.line().awaitStatus("home~ann", "USED");
        console.go("sales/" + id + "/timeline");
        console.awaitText(in.of("Entered the public number “42”.", "录入了公开数字“42”。"));
        api.change("/sales/" + id + "/close", "");

        console.go("lists");
        console.click(in.of("Make codes", "生成邀请码"));
        console.field(in.of("For the list", "所属名单")).fill(id);
        console.field(in.of("Or one code of your own", "或自定义一个邀请码")).fill("春天 2027");
        console.finish();
        console.clickInRow("春天 2027", in.of("Delete", "删除"));
        console.finish();
        console.awaitText(in.of("There are none.", "没有邀请码。"));
    }

    @Test
    void aViewerSeesCampaignsItemsAndTheCountOfCodesAndCanChangeNone() {
        String campaign = api.campaign("");
        String sale = api.sale(Raffle.RULES + ", 'campaignId': '" + campaign + "'", 1, 1);
        api.changeOnce("/lists/" + campaign + "/codes", "k", "{'code': 'SPRING'}");
        Console console = Console.signIn(CHROMIUM, Stack.VIEWER_KEY, "campaigns/" + campaign);

        assertThat(console.row(sale)).isVisible();
        assertThat(console.main().locator("button, .button")).hasCount(0);
        console.go("sales/" + sale + "/items");
        assertThat(console.row(sale + "-1")).isVisible();
        assertThat(console.main().locator("button")).hasCount(0);
        console.go("lists/" + campaign + "/codes");
        console.awaitText("Codes: 1. Used: 0 / 1.");
        assertThat(console.main()).not().containsText("SPRING");
        assertThat(console.main().locator("button")).hasCount(0);
    }
}
