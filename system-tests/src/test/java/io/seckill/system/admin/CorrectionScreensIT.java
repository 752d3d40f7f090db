package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import io.seckill.system.stack.Chromium;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What staff do on a sale's page when something has gone wrong, in both languages. */
class CorrectionScreensIT extends ConsoleScreens {
    @ParameterizedTest
    @EnumSource
    void aVoidShowsWhatItTakesBackFirstAndFinanceAndSupportSeeIt(Language in) {
        String sale = api.sale("", 2);
        String unpaid = api.buyWhenOffered(sale, "ann", "k");
        String paid = api.buyWhenOffered(sale, "bob", "k");
        stack.settledOrders(sale, 2);
        api.pay(paid, sale + "-bob", 100);
        String reason = in.of("Reason, for the timeline", "原因（记入时间线）");
        Console console = asOperator(in, "sales/" + sale + "/corrections");

        console.click(in.of("Extend time to pay", "延长支付时限"));
        console.field(in.of("Minutes to add", "延长分钟数")).fill("10");
        console.field(reason).fill("an outage");
        console.loseNextAnswer("**/extensions");
        console.submit();
        console.awaitText(in.of("its answer broke off", "响应中断"));
        console.finish();
        console.awaitText(in.of("Orders with more time: 1.", "已延长 1 笔订单"));

        console.click(in.of("Void orders", "作废订单"));
        console.field(reason).fill("<b>a typo</b>");
        console.submit();
        console.awaitText(in.of("Say which orders to void", "请至少填写一项条件"));
        console.field(in.of("Price of a unit in CNY", "单价（CNY）")).fill("1.00");
        console.submit();
        assertThat(console.warnings())
                .containsText(in.of("Orders: 2. Units: 2. Owed back: CN¥1.00.", "订单 2 笔，共 2 件，应退款 ¥1.00。"));
        assertThat(api.asOperator("/orders/" + unpaid).word()).isEqualTo("AWAITING_PAYMENT");
        console.field(in.of("I have read this, and want to go on", "我已了解，仍要继续")).check();
        console.finish();
        assertThat(console.row(in.of("at CN¥1.00 a unit", "单价为 ¥1.00"))).containsText(in.of("Finished", "已完成"));

        console.go("sales/" + sale + "/timeline");
        assertThat(console.row("<b>a typo</b>"))
                .containsText(in.of("Voided the orders at CN¥1.00 a unit.", "作废了订单：单价为 ¥1.00。"));
        assertThat(console.row("an outage")).containsText(in.of("10 min more to pay", "延长了 10 分钟"));
        assertThat(console.row("an outage")).containsText("GMT+8");
        console.field(in.of("Show times in", "时间显示时区")).selectOption("UTC");
        assertThat(console.row("an outage")).containsText("UTC");

        console.go("payments?saleId=" + sale);
        assertThat(console.row(sale + "-bob"))
                .containsText(Pattern.compile("bob" + sale + ".*1\\.00.*" + in.of("Voided", "已作废")));
        assertThat(console.page().locator(".figures")).containsText("¥1.00");

        console.go("sales/" + sale + "/buyer?buyerId=cy");
        assertThat(console.row(in.of("On offer again", "重新上架")).first()).containsText(sale + "-0");
        console.go("sales/" + sale + "/buyer?buyerId=ann");
        assertThat(console.row(unpaid)).containsText(in.of("Voided", "已作废"));
        console.awaitText(in.of("Pay by", "支付截止"));

        console.go("orders?saleId=" + sale);
        console.field(in.of("Payment's reference", "支付流水号")).fill(sale + "-bob");
        console.field(in.of("Placed from", "下单时间从")).fill("2020-01-01T10:00");
        Download export = console.page().waitForDownload(() -> console.click(in.of("Export for Excel", "导出 Excel")));
        assertThat(export.suggestedFilename()).isEqualTo(sale + "-orders.xlsx");
        assertThat(console.page().locator("tbody tr")).hasCount(1);
        assertThat(console.row(paid)).isVisible();
        console.field(in.of("Placed before", "下单时间早于")).fill("2021-01-01T10:00");
        console.click(in.of("Search", "搜索"));
        console.awaitText(in.of("No order matches", "没有符合条件的订单"));

        Page storefront = CHROMIUM.device(in.of("en-US", "zh-CN"));
        storefront.navigate(api.url("/?sale=" + sale + "#token=" + api.token("bob")));
        Chromium.awaitText(storefront, in.of("The shop has cancelled this order", "商家已取消此订单"));
        Chromium.awaitText(storefront, in.of("The shop will refund it", "商家将退还"));
    }

    @Test
    void aVoidSkipsNoIdInSilenceAndOneThatMatchesNothingIsNoSuccess() {
        String sale = api.sale("", 3);
        String held = api.buyWhenOffered(sale, "ann", "k");
        String gone = api.buyWhenOffered(sale, "bob", "k");
        stack.settledOrders(sale, 2);
        api.cancel("bob", gone);
        String mistyped = sale + "_" + "0".repeat(24);
        Console console = asOperator("sales/" + sale + "/corrections");
        console.click("Void orders");
        console.field("Reason, for the timeline").fill("bots");
        Locator ids = console.field("Orders' ids");

        ids.fill(gone);
        console.submit();
        assertThat(console.dialog()).containsText("No order that can be voided matches");
        ids.fill(held + " " + mistyped);
        console.submit();
        assertThat(ids).hasAccessibleDescription("There is no order '" + mistyped + "'.");
        ids.fill(held + " " + gone + " " + held);
        console.submit();
        assertThat(console.warnings()).containsText("Named orders that stay as they are: 1 of 2.");

        api.cancel("ann", held);
        console.consent().check();
        console.finish();
        assertThat(console.main().locator(".notice.warn")).containsText("Nothing was voided");
        console.click("Extend time to pay");
        console.field("Minutes to add").fill("10");
        console.field("Reason, for the timeline").fill("an outage");
        console.finish();
        assertThat(console.main().locator(".notice.warn")).containsText("No order is unpaid");
        assertThat(console.main().locator(".notice.good")).hasCount(0);
    }

    @ParameterizedTest
    @EnumSource
    void everyTermIsSeenAndEditedUntilItIsFixedAndTheChecksFollow(Language in) {
        String sale = api.sale("'startsAt': '2099-01-01T00:00:00Z'", 1);
        api.upload(sale, "buyerId\n");
        String limit = in.of("Units per buyer", "每人限购");
        Console console = asOperator(in, "sales/" + sale + "/terms");
        assertThat(console.row(in.of("Currency", "币种")))
                .containsText(in.of("Fixed since the sale was created", "活动创建后不可修改"));

        console.click(in.of("Edit", "编辑"));
        console.field(limit).fill("4");
        console.field(in.of("Only for this buyer list", "仅限买家名单")).fill(sale);
        console.field(in.of("Security check", "安全验证")).selectOption("RISKY");
        console.finish();
        assertThat(console.row(limit)).containsText("4");
        console.page().locator("aside a[href$=checks]").click();
        assertThat(console.row(in.of("There are buyers who may buy", "买家名单不为空")))
                .containsText(in.of("Failed", "未通过") + sale);
        assertThat(console.row(in.of("The start lies ahead", "开始时间尚未到")).locator(".badge"))
                .hasText(in.of("Passed", "通过"));

        api.edit(sale, "{'startsAt': '2020-01-01T00:00:00Z'}");
        console.go("sales/" + sale + "/terms");
        assertThat(console.row(limit)).containsText(in.of("Fixed since the start", "活动开始后不可修改"));
        console.click(in.of("Edit", "编辑"));
        assertThat(console.field(limit)).not().isEditable();
        console.field(in.of("Seconds to pay", "支付时限（秒）")).fill("1800");
        console.finish();
        console.go("sales/" + sale + "/timeline");
        console.awaitText(in.of("Seconds to pay: from 900 to 1,800.", "支付时限（秒）：从 900 改为 1,800。"));
        console.awaitText(in.of("from Never to For risky buyers", "从 不验证 改为 仅风险用户"));
    }
}
