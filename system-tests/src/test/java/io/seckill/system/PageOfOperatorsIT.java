package io.seckill.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The console. */
@Tag("slow")
class PageOfOperatorsIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void anOperatorCreatesPausesChangesAndClosesASale() {
        String title = "<b>Dinar</b> drop";
        Page page = signIn(api.operatorKey, "products");
        button(page, "Add product").click();
        fill(page, Map.of("SKU", "from-console", "Name", "Lamp", "List price", "2", "Stock", "5"));
        field(page, "Currency").selectOption("JOD");
        confirm(page);

        page.navigate(page.url().replace("products", "new-sale"));
        field(page, "Currency").selectOption("JOD");
        fill(
                page,
                Map.of(
                        "Title",
                        title,
                        "ID",
                        "console-drop",
                        "SKU",
                        "from-console",
                        "Sale price",
                        "1.2345",
                        "Units",
                        "6",
                        "Picture's address",
                        "/lamp.png"));
        button(page, "Create sale").click();
        assertThat(field(page, "Sale price")).hasAccessibleDescription(Pattern.compile("3 decimals"));
        field(page, "Sale price").fill("1.25");
        button(page, "Create sale").click();
        assertThat(field(page, "Units")).hasAccessibleDescription(Pattern.compile("has 5 units available"));
        field(page, "Units").fill("4");
        button(page, "Create sale").click();
        assertThat(page.locator("h1")).hasText(title);
        awaitText(page, "JOD 1.250");
        api.buyWhenOffered("console-drop", "buyer", "k");
        assertThat(api.asAnyone("/api/v1/sales/console-drop").text("imageUrl")).isEqualTo("/lamp.png");

        button(page, "Pause").click();
        awaitText(page, "Nobody can buy until you resume");
        confirm(page);
        assertThat(api.asOperator("/sales/console-drop").text("state")).isEqualTo("PAUSED");
        button(page, "Change stock").click();
        fill(page, Map.of("Units to add", "-1", "Reason, for the timeline", "broken"));
        confirm(page);
        awaitText(page, "2 / 3");
        button(page, "Close sale").click();
        awaitText(page, "This cannot be undone");
        confirm(page);

        assertThat(page.locator(".badge").first()).hasText("Closed");
        assertThat(api.asOperator("/products/from-console").text("available")).isEqualTo("4");
        api.settledAudit("console-drop");
        page.getByText("Audit").click();
        awaitText(page, "Every unit and every payment is accounted for");
    }

    @Test
    void aSaleAtTenInBerlinIsCopiedAcrossTheChangeToSummerTime() {
        LocalDate change = LocalDate.of(2099, 3, 1).with(TemporalAdjusters.lastInMonth(DayOfWeek.SUNDAY));
        Instant winter = change.minusDays(2).atTime(10, 0).atZone(BERLIN).toInstant();
        String sale = api.sale("'startsAt': '" + winter + "'", 1);
        api.adjust("/products/" + sale + "-0", "{'delta': 1, 'reason': 'for the copy'}");
        Page page = signIn(api.operatorKey, "new-sale/" + sale);
        field(page, "Time zone").selectOption(BERLIN.getId());
        assertThat(field(page, "Start")).hasValue(change.plusDays(5) + "T10:00");

        fill(page, Map.of("ID", sale + "-copy", "End", change + "T02:30"));
        button(page, "Create sale").click();
        assertThat(field(page, "End")).hasAccessibleDescription(Pattern.compile("skip this time"));
        field(page, "End").clear();
        button(page, "Create sale").click();

        awaitText(page, "10:00 GMT+2");
        assertThat(Instant.parse(api.asOperator("/sales/" + sale + "-copy").text("startsAt")))
                .isEqualTo(winter.plus(Duration.ofDays(7).minusHours(1)));
    }

    @Test
    void aListWithAWrongLineIsRefusedBesideItsFile() {
        Page page = signIn(api.operatorKey, "lists");
        button(page, "Upload list").click();
        field(page, "Name").fill("from-console");
        field(page, "CSV or Excel file")
                .setInputFiles(new FilePayload("ids.csv", "text/csv", "user_id\n7\n1.2E+17\n".getBytes(UTF_8)));
        assertThat(field(page, "CSV or Excel file")).hasAccessibleDescription(Pattern.compile("^Line 3 "));
        assertThat(page.locator("dialog .primary")).isDisabled();

        field(page, "CSV or Excel file")
                .setInputFiles(new FilePayload("ids.csv", "text/csv", "user_id\n7\n8\n".getBytes(UTF_8)));
        confirm(page);
        assertThat(page.locator("tr", new Page.LocatorOptions().setHasText("from-console")))
                .containsText("2Active");
    }

    @Test
    void aViewerReadsAndExportsAndIsOfferedNoChange() throws IOException {
        String sale = api.sale("", 2);
        String order = api.buyWhenOffered(sale, "a/b <i>", "k");
        stack.settledOrders(sale, 1);
        api.pay(order, sale + "-too-little", 1);
        Page page = signIn(Stack.VIEWER_KEY, "orders?saleId=" + sale);

        assertThat(Files.readString(
                        page.waitForDownload(() -> button(page, "Export as CSV").click())
                                .path()))
                .contains(order);
        page.getByText("a/b <i>").click();
        awaitText(page, sale + "-too-little");
        for (String screen :
                List.of("sales", "sales/" + sale, "products", "payments", "lists", "webhooks", "dead-letters")) {
            page.navigate(page.url().replaceFirst("#.*", "#/" + screen));
            page.reload();
            page.locator("main table, main .empty").first().waitFor();
            assertThat(page.locator("main button, main .button").allTextContents())
                    .as(screen)
                    .isSubsetOf("Previous", "Next", "Download");
        }
    }

    private Page signIn(String key, String screen) {
        Page page = CHROMIUM.device("en-US");
        page.navigate(api.url("/console/#/" + screen));
        field(page, "API key").fill("not-a-key");
        button(page, "Sign in").click();
        awaitText(page, "This API key is not known");
        field(page, "API key").fill(key);
        page.keyboard().press("Enter");
        awaitText(page, "Dead letters");
        return page;
    }

    private static void fill(Page page, Map<String, String> byLabel) {
        byLabel.forEach((label, text) -> field(page, label).fill(text));
    }

    private static void confirm(Page page) {
        page.locator("dialog .primary").click();
        assertThat(page.locator("dialog")).hasCount(0);
    }
}
