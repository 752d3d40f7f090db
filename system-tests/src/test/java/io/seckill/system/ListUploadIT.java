package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

/** The options of an upload, through the gateway. The forms of a file are in stock-service's own tests. */
class ListUploadIT {
    private final Api api = Stack.get().api;

    @Test
    void aFileThatIsNotUtf8IsRefusedUnlessItsCharsetIsDeclared() {
        byte[] file = "buyerId\nMüller\n".getBytes(Charset.forName("windows-1252"));

        assertThat(upload("western", "text/csv", file).text("option")).isEqualTo("charset");
        assertThat(upload("western?dryRun=true", "text/csv; charset=windows-1252", file))
                .extracting(preview -> preview.text("charset"), preview -> preview.text("column"))
                .containsExactly("windows-1252", "buyerId");
        assertThat(upload("western?dryrun=true", "text/csv", file).text("detail"))
                .contains("'dryrun'");
        assertThat(upload("western", "text/csv; charset=klingon", file).text("detail"))
                .contains("charset");
        assertThat(api.asOperator("/lists/western").word()).isEqualTo("NOT_FOUND");

        upload("western", "text/csv; charset=windows-1252", file);
        assertThat(members("western")).containsExactly("Müller");
    }

    @Test
    void theApostropheOfShopifysCustomersIsNoPartOfAnId() {
        api.upload("customers", "Customer ID,First Name,Phone\n'7001,Ann,'+12025550100\n");

        assertThat(members("customers")).containsExactly("7001");
    }

    @Test
    void anUnknownHeadingIsAskedAbout() {
        String file = "Loyalty card\nAB-1001\nAB-1002\n";

        assertThat(api.upload("cards", file).text("option")).isEqualTo("header");
        api.upload("cards?header=true", file);
        assertThat(members("cards")).containsExactly("AB-1001", "AB-1002");
    }

    @Test
    void aWorkbookIsReadByTheColumnThatItsRefusalOffers() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(file, "Test", null)) {
            Worksheet sheet = book.newWorksheet("Members");
            sheet.value(0, 0, "姓名");
            sheet.value(0, 1, "会员号");
            sheet.value(1, 0, "张三");
            sheet.value(1, 1, 1.3800138E10);
        }
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

        Answer refusal = upload("workbook", type, file.toByteArray());
        assertThat(refusal.text("option")).isEqualTo("column");
        String chosen = "workbook?column="
                + URLEncoder.encode(refusal.json().at("/columns/1").asText(), StandardCharsets.UTF_8);
        assertThat(upload(chosen + "&dryRun=true", type, file.toByteArray()).text("size"))
                .isEqualTo("1");
        upload(chosen, type, file.toByteArray());

        assertThat(members("workbook")).containsExactly("13800138000");
    }

    @Test
    void theShopsKeyAddsAndRemovesSingleMembersButReplacesNoList() {
        String alice = "/admin/v1/lists/by-the-shop/buyers/alice";
        HttpRequest.BodyPublisher none = HttpRequest.BodyPublishers.noBody();

        assertThat(api.send(api.request(alice, Stack.VIEWER_KEY).PUT(none)).word())
                .isEqualTo("FORBIDDEN");
        api.patiently(() -> api.request(alice, Stack.SHOP_KEY).PUT(none));
        assertThat(api.send(api.request("/admin/v1/lists/by-the-shop", Stack.SHOP_KEY)
                                .header("Content-Type", "text/csv")
                                .PUT(HttpRequest.BodyPublishers.ofString("bob")))
                        .word())
                .isEqualTo("FORBIDDEN");
        assertThat(members("by-the-shop")).containsExactly("alice");
        api.patiently(() -> api.request(alice, Stack.SHOP_KEY).DELETE());
        assertThat(members("by-the-shop")).isEmpty();
    }

    private Answer upload(String listAndQuery, String type, byte[] file) {
        return api.patiently(() -> api.request("/admin/v1/lists/" + listAndQuery, api.operatorKey)
                .header("Content-Type", type)
                .PUT(HttpRequest.BodyPublishers.ofByteArray(file)));
    }

    private List<String> members(String list) {
        Answer page = api.asOperator("/lists/" + list + "/buyers");
        assertThat(page.status()).isEqualTo(200);
        return page.json().findValuesAsText("buyerId");
    }
}
