package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import io.seckill.system.stack.Line;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReportScreensIT extends ConsoleScreens {
    @ParameterizedTest
    @EnumSource(Language.class)
    void aManagerReadsAndPrintsTheReportAndVoidsTwoWinnersAtOneAddress(Language language) {
        String sale = api.sale("'mode': 'QUEUE'", 3);
        Line line = new Line(api, sale);
        List.of("ann", "<b>bob</b>", "cy", "dee").forEach(line::join);
        String honest = line.checkOut("cy", "").orderId();
        api.pay(honest, honest, 100);
        List<String> shared = List.of("ann", "<b>bob</b>").stream()
                .map(buyer -> api.setAddress(buyer, line.checkOut(buyer, "").orderId(), "N")
                        .text("id"))
                .toList();
        api.close(sale);

        Console console = asOperator(language, "sales/" + sale);
        console.page().reload();
        assertThat(console.page().locator(".u-legend").nth(1))
                .containsText(language.of("Joined4Orders3Paid1", "加入4订单3已支付1"));
        console.go("sales/" + sale + "/report");

        assertThat(console.row(language.of("Joined", "加入"))).containsText("4");
        assertThat(console.row(sale + "-0")).containsText(language.of("After", "开售后"));
        assertThat(console.main()).containsText("¥1.00");
        console.page().emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(console.page().locator("button:visible, nav:visible")).hasCount(0);
        assertThat(console.page().locator("canvas:visible")).hasCount(2);
        console.page().emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));

        console.row(language.of("The same address", "收货地址相同")).locator("input").check();
        console.click(language.of("Put on a list", "加入名单"));
        console.finish();
        assertThat(shared)
                .map(order -> api.asOperator("/orders/" + order).word())
                .containsOnly("AWAITING_PAYMENT");
        console.click(language.of("Void orders", "作废订单"));
        console.dialog().locator("[name=reason]").fill("One address");
        console.submit();
        assertThat(console.warnings()).containsText("2");
        console.warnings().locator("input").check();
        console.finish();

        shared.forEach(order -> api.awaitOrder(order, "CANCELLED"));
        assertThat(api.asOperator("/orders/" + honest).word()).isEqualTo("PAID");
        console.awaitText(language.of("No winner stands out", "没有可疑的中签者"));
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void anOperatorGivesAnItemRatesAndACopyKeepsThem(Language language) {
        String sale = api.sale("", 3);
        api.adjust("/products/" + sale + "-0", "{'delta': 3, 'reason': 'For the copy'}");
        Console console = asOperator(language, "sales/" + sale + "/items");

        console.click(language.of("Edit item", "编辑商品"));
        for (String id : List.of("adult", "child")) {
            console.click(language.of("Add a rate", "添加票种"));
            console.field(language.of("Rate's id", "票种编号")).last().fill(id);
            console.field(language.of("Rate's name", "票种名称")).last().fill("<" + id + ">");
        }
        console.field(language.of("Rate's price", "票种价格")).fill("0.40");
        console.finish();

        assertThat(console.row(sale + "-0")).containsText("<child> " + language.of("CN¥0.40", "¥0.40"));
        console.go("sales/" + sale + "/timeline");
        console.awaitText("<adult> " + language.of("CN¥1.00", "¥1.00"));
        console.go("new-sale/" + sale);
        assertThat(console.field(language.of("Rate's price", "票种价格"))).hasValue("0.40");
    }
}
