package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Each doubt about a file of products is settled in its preview. */
class ProductUploadsIT extends ConsoleScreens {
    @Test
    void aFileWithUnknownHeadingsIsMappedStepByStepAndItsProductEdited() {
        String id = Console.earlyId();
        String file = "Artikel;Bezeichnung;Preis (Cent);Lager\n" + id + " S/M;Mütze;1999;7\n;Schal;999;1\n";
        Console console = asOperator("products");
        console.click("Upload products");
        console.field("CSV or Excel file")
                .setInputFiles(
                        new FilePayload("artikel.csv", "text/csv", file.getBytes(Charset.forName("windows-1252"))));

        answer(console, "Encoding", "windows-1252");
        answer(console, "SKU column", "1: Artikel");
        answer(console, "Name column", "2: Bezeichnung");
        answer(console, "Price column", "3: Preis (Cent)");
        answer(console, "Currency", "EUR");
        answer(console, "Prices are in", "minor");
        awaitQuestion(console, "Default stock");
        console.field("Default stock").fill("3");
        assertThat(console.field("Preview")).containsText("“Mütze”, €19.99, stock 3.");
        console.field("Stock column").selectOption("4: Lager");
        assertThat(console.field("Preview")).containsText("“Mütze”, €19.99, stock 7.");
        assertThat(console.field("Preview")).containsText("Line 3: Schal has no SKU.");
        console.finish();

        console.clickInRow(id, "Edit");
        console.field("List price").fill("18.50");
        console.finish();
        assertThat(console.row(id + " S/M")).containsText("€18.50");
        assertThat(api.asOperator("/products/" + id + "%20S%2FM").json().toString())
                .contains("Mütze", "\"listPrice\":1850", "\"stock\":7");
    }

    @Test
    void newProductsWithEmptyStockCellsAreAskedAbout() {
        String id = Console.earlyId();
        byte[] file = ("SKU,Name,Stock,Regular price\n" + id + ",Cap,,9\n").getBytes(UTF_8);
        Console console = asOperator("products");
        console.click("Upload products");
        console.field("CSV or Excel file").setInputFiles(new FilePayload("woo.csv", "text/csv", file));
        answer(console, "Currency", "EUR");

        awaitQuestion(console, "Default stock");
        console.field("Default stock").fill("0");
        assertThat(console.field("Preview")).containsText("New products whose stock the file does not tell: 1.");
        console.finish();

        assertThat(api.asOperator("/products/" + id).text("stock")).isEqualTo("0");
    }

    private static void answer(Console console, String field, String choice) {
        awaitQuestion(console, field);
        console.field(field).selectOption(choice);
    }

    private static void awaitQuestion(Console console, String field) {
        assertThat(console.field(field)).hasAccessibleDescription(Pattern.compile("^Line \\d [^?=]*Choose [^?=]*$"));
        assertThat(console.submitButton()).isDisabled();
    }
}
