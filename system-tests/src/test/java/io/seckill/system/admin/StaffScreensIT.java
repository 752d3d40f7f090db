package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Products, buyers, blocks, webhooks and the record of who changed them, in both languages. */
class StaffScreensIT extends ConsoleScreens {
    @ParameterizedTest
    @EnumSource
    void aProductFileShowsHowItIsReadAndAProductIsCorrectedAndDeleted(Language in) {
        String sku = Console.earlyId();
        Console console = asOperator(in, "products");
        console.click(in.of("Upload products", "上传商品"));
        Locator file = console.field(in.of("CSV or Excel file", "CSV 或 Excel 文件"));

        file.setInputFiles(csv("sku,name,listPrice,currency\n" + sku + ",Lamp,cheap,USD\n"));
        assertThat(console.dialog()).containsText(in.of("Line 2", "第 2 行：“cheap”不是有效的 USD 金额。未做任何修改。"));
        assertThat(console.submitButton()).isDisabled();
        file.setInputFiles(csv("sku;name;listPrice;stock;Colour\n" + sku + ";<i>Lamp</i>;98,50;5;red\n"));
        assertThat(console.dialog()).containsText(in.of("nothing tells its currency", "没有注明价格的币种"));
        console.field(in.of("Currency", "币种")).selectOption("EUR");
        assertThat(console.dialog().locator(".preview")).containsText(Pattern.compile("Colour.*<i>Lamp</i>.*€98.50"));
        assertThat(api.asOperator("/products/" + sku).status()).isEqualTo(404);
        console.finish();

        console.clickInRow(sku, in.of("Edit", "编辑"));
        console.field(in.of("List price", "原价")).fill("89.50");
        console.finish();
        assertThat(console.row(sku)).containsText("€89.50");
        console.clickInRow(sku, in.of("Delete", "删除"));
        console.finish();
        assertThat(console.row(sku)).hasCount(0);

        console.go("changes");
        console.field(in.of("Its id", "对象 ID")).fill(sku);
        console.click(in.of("Search", "搜索"));
        assertThat(console.row("local")).hasCount(3);
        console.awaitText(in.of("List price: from €98.50 to €89.50.", "原价：从 €98.50 改为 €89.50。"));
    }

    @ParameterizedTest
    @EnumSource
    void aBuyerIsBlockedFoundFreedAndErased(Language in) throws IOException {
        String buyer = Console.earlyId();
        api.upload(buyer, "buyerId\nann\n" + buyer + "\n");
        Console console = asOperator(in, "blocks");

        console.click(in.of("Block a buyer", "封禁买家"));
        console.field(in.of("Buyer's id", "买家 ID")).fill(buyer);
        console.finish();
        console.go("buyers?buyerId=" + buyer);
        console.awaitText(in.of("so they cannot buy", "无法购买"));
        console.go("blocks");
        console.clickInRow(buyer, in.of("Lift", "解除"));
        console.finish();
        assertThat(console.row(buyer)).hasCount(0);

        console.go("lists/" + buyer);
        console.field(in.of("A part of an id", "ID 的一部分")).fill(buyer.substring(3));
        console.click(in.of("Search", "搜索"));
        assertThat(console.page().locator("tbody tr")).hasCount(1);
        assertThat(console.row(buyer)).isVisible();

        console.go("buyers?buyerId=" + buyer);
        console.awaitText(in.of("Took " + buyer + " off the list “blocked”.", "将 " + buyer + " 移出了名单“blocked”。"));
        Download export = console.page().waitForDownload(() -> console.click(in.of("Export as JSON", "导出 JSON")));
        assertThat(Files.readString(export.path())).contains(buyer, "list.buyer_added");
        console.click(in.of("Erase", "删除买家信息"));
        console.finish();
        console.awaitText(in.of("The buyer is erased", "将在几秒内删除"));
        await().atMost(Stack.PATIENCE)
                .until(() ->
                        api.asOperator("/buyers/" + buyer).json().get("changes").isEmpty());
        console.go("buyers?buyerId=" + buyer);
        console.awaitText(in.of("Nothing is kept of", "没有保存"));
    }

    @ParameterizedTest
    @EnumSource
    void aWebhookGetsOtherEventsAndANewSecret(Language in) {
        String url = "http://127.0.0.1:" + Launcher.freePorts() + "/" + in;
        Answer hook = api.change("/webhooks", "{'url': '" + url + "', 'types': ['order.partly_refunded']}");
        try {
            Console console = asOperator(in, "webhooks");
            console.clickInRow(url, in.of("Choose events", "选择事件"));
            console.field("order.extended").check();
            console.finish();
            assertThat(api.asOperator("/webhooks").json().toString())
                    .contains("[\"order.extended\",\"order.partly_refunded\"]");

            console.clickInRow(url, in.of("New secret", "更换密钥"));
            console.finish();
            console.awaitText("whsec_");
            assertThat(console.main()).not().containsText(hook.text("secret"));

            console.go("changes?subject=" + hook.text("id"));
            console.awaitText(in.of("Gave " + url + " a new secret.", "更换了 " + url + " 的签名密钥。"));
        } finally {
            api.delete("/webhooks/" + hook.text("id"));
        }
    }

    @Test
    void aNewNameGivesAProductNoCurrency() {
        String sku = Console.product(api);
        Console console = asOperator("products");

        console.clickInRow(sku, "Edit");
        console.field("Name").fill("Lantern");
        console.finish();

        assertThat(api.asOperator("/products/" + sku).json().toString())
                .contains("Lantern", "\"listPrice\":200,", "\"currency\":null");
    }

    private static FilePayload csv(String text) {
        return new FilePayload("products.csv", "text/csv", text.getBytes(UTF_8));
    }
}
