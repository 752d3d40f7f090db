package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

/** An uploaded list is shown as it is read, before it replaces anything. */
class ListUploadsIT extends ConsoleScreens {
    private final String list = Console.earlyId();

    @Test
    void anExistingListIsReplacedOnlyAfterAYes() {
        api.upload(list, "buyerId\nann\nbob\ncarl\n");
        Console console = choose(list, "ids.csv", "buyerId\ndora\n".getBytes(UTF_8));

        console.submit();
        assertThat(console.warnings()).containsText("is replaced whole. Buyers now: 3. Afterwards: 1.");
        assertThat(membersOf(list)).containsExactly("ann", "bob", "carl");

        console.consent().check();
        console.finish();
        assertThat(membersOf(list)).containsExactly("dora");
    }

    @Test
    void thoseWhoRedeemedACodeAreCountedAndCanBeShutOut() {
        api.changeOnce("/lists/" + list + "/codes", list, "{'code': 'Early-Bird', 'uses': 5}");
        String sale = api.sale("'audience': '" + list + "'", 5);
        List.of("ann", "guest").forEach(buyer -> api.redeem(sale, list + buyer, "Early-Bird"));
        String file = "buyerId\n%1$sann\n%1$sbob\n".formatted(list);
        Console console = choose(list, "ids.csv", file.getBytes(UTF_8));

        console.submit();
        assertThat(console.warnings()).containsText("Buyers now: 2. Afterwards: 3.");
        assertThat(console.warnings()).containsText("redeemed a code, and stay: 1.");
        console.field("Buyers who redeemed a code").selectOption("remove");
        console.submit();
        assertThat(console.warnings()).containsText("Buyers now: 2. Afterwards: 2.");
        console.consent().check();
        console.finish();

        assertThat(membersOf(list)).containsExactly(list + "ann", list + "bob");
        api.awaitAnswer(sale, list + "guest", "{'expectedPrice': 1}", "NOT_ELIGIBLE");
        api.upload(list, "buyerId\n");
        assertThat(membersOf(list)).containsExactly(list + "ann");
    }

    @Test
    void replacingTheBlockedListSaysWhoCanBuyAgain() {
        String member = "/admin/v1/lists/blocked/buyers/" + list;
        api.patiently(() -> api.request(member, api.operatorKey).PUT(HttpRequest.BodyPublishers.noBody()));
        try {
            Console console = choose("blocked", "ids.csv", "buyerId\nnobody-at-all\n".getBytes(UTF_8));
            console.submit();

            assertThat(console.warnings()).containsText("Whoever is blocked now and is not in it can buy again");
            assertThat(membersOf("blocked")).contains(list).doesNotContain("nobody-at-all");
        } finally {
            api.patiently(() -> api.request(member, api.operatorKey).DELETE());
        }
    }

    @Test
    void thePreviewShowsTheFileInTheCharsetThatIsChosen() {
        Console console = choose(list, "ids.csv", "buyerId\nMüller\n".getBytes(Charset.forName("windows-1252")));
        console.awaitText("Choose the encoding that the file was saved in.");
        console.field("Encoding").selectOption("GB18030");
        assertThat(preview(console)).containsText("M黮ler");

        console.field("Encoding").selectOption("windows-1252");
        assertThat(preview(console)).containsText("Müller");
        assertThat(api.asOperator("/lists/" + list).status()).isEqualTo(404);

        console.finish();
        assertThat(membersOf(list)).containsExactly("Müller");
    }

    @Test
    void everyCharsetOnOfferIsOneThatTheApiReads() {
        Console console = choose(list, "ids.csv", "buyerId\nann\n".getBytes(UTF_8));
        assertThat(preview(console)).isVisible();
        List<String> charsets = console.field("Encoding").locator("option:not([value=''])").all().stream()
                .map(option -> option.getAttribute("value"))
                .toList();

        assertThat(charsets)
                .hasSizeGreaterThan(5)
                .allSatisfy(charset -> assertThat(api.patiently(
                                        () -> api.request("/admin/v1/lists/" + list + "?dryRun=true", api.operatorKey)
                                                .header("Content-Type", "text/csv; charset=" + charset)
                                                .PUT(HttpRequest.BodyPublishers.ofString(
                                                        "buyerId\nann\n", Charset.forName(charset))))
                                .json()
                                .at("/sample/0")
                                .asText())
                        .isEqualTo("ann"));
    }

    @Test
    void aRefusalStandsBesideTheChoiceThatMendsIt() {
        Console console =
                choose(list, "ids.csv", "Name,Card\nAndré,a-1\nZoé,a-2\n".getBytes(Charset.forName("windows-1252")));
        assertThat(console.field("Encoding"))
                .hasAccessibleDescription(
                        Pattern.compile("^Line 2 [^?=]*Choose the encoding that the file was saved in.$"));
        assertThat(console.submitButton()).isDisabled();

        console.field("Encoding").selectOption("windows-1252");
        assertThat(console.field("Column"))
                .hasAccessibleDescription(Pattern.compile("^Line 1 [^?=]*Choose the column with the ids.$"));
        console.field("Column").selectOption("2: Card");
        console.field("First row").selectOption("Is a header");
        assertThat(preview(console)).containsText("ids in column “Card”, with a header");

        console.finish();
        assertThat(membersOf(list)).containsExactly("a-1", "a-2");
    }

    @Test
    void rowsLeftOutAreShownAndTheFirstRowCanBeMadeABuyer() {
        Console console = choose(list, "ids.csv", "```\nemail\n<b>ann</b>\n```\n".getBytes(UTF_8));
        assertThat(preview(console)).containsText("with a header (assumed)");
        assertThat(preview(console)).containsText("Line 4: ```");

        console.field("First row").selectOption("Is a buyer");
        assertThat(preview(console)).containsText("Buyers in this file: 2");
        assertThat(preview(console)).containsText("<b>ann</b>");

        console.finish();
        assertThat(membersOf(list)).containsExactlyInAnyOrder("email", "<b>ann</b>");
    }

    @Test
    void aWorkbookIsPreviewedAndUploaded() throws IOException {
        Console console = choose(list, "members.xlsx", workbook());
        assertThat(preview(console)).containsText("An Excel workbook");
        assertThat(preview(console)).containsText("13800138000");
        assertThat(console.field("Encoding")).hasCount(0);

        console.finish();
        assertThat(membersOf(list)).containsExactly("13800138000");
    }

    private static byte[] workbook() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(file, "Test", null)) {
            Worksheet sheet = book.newWorksheet("Members");
            sheet.value(0, 0, "手机号");
            sheet.value(1, 0, 13800138000L);
        }
        return file.toByteArray();
    }

    private static Console choose(String name, String fileName, byte[] content) {
        Console console = asOperator("lists");
        console.click("Upload list");
        console.field("Name").fill(name);
        console.dialog()
                .locator("[type=file]")
                .setInputFiles(new FilePayload(fileName, "application/octet-stream", content));
        return console;
    }

    private static Locator preview(Console console) {
        return console.field("Preview");
    }

    private List<String> membersOf(String name) {
        return api.asOperator("/lists/" + name + "/buyers?limit=1000").json().findValuesAsText("buyerId");
    }
}
