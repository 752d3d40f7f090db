package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import io.seckill.system.stack.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineScreensIT extends ConsoleScreens {
    @Test
    void anOperatorPacesTheLineAndListsAndExportsItsTickets() throws IOException {
        String sale = api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600", 1);
        List.of("holder", "<b>waits</b>").forEach(new Line(api, sale)::join);
        Console console = asOperator("sales/" + sale + "/tickets");
        assertThat(console.row("holder")).containsText("Admitted");

        console.field("Status").selectOption("WAITING");
        assertThat(console.row("holder")).hasCount(0);
        assertThat(console.row("<b>waits</b>")).containsText("Waiting");
        Path file = console.page()
                .waitForDownload(() -> console.click("Export CSV"))
                .path();
        assertThat(Files.readAllLines(file)).hasSize(2).last().asString().startsWith("<b>waits</b>,WAITING,");

        for (String rate : List.of("20", "")) {
            console.click("Edit");
            console.field("Line: admissions a second").fill(rate);
            console.finish();
            assertThat(api.asOperator("/sales/" + sale)
                            .json()
                            .get("admitPerSecond")
                            .asText(""))
                    .isEqualTo(rate);
            console.page().reload();
        }
    }

    @Test
    void aSaleThatWasNotRecoveredIsNamedUntilItIsResumed() {
        String sale = api.sale("", 1);
        api.change("/sales/" + sale + "/pause", "");
        stack.stockDb.update("INSERT INTO losses VALUES (?, 'CREATED_AFTER_BACKUP', NOW())", sale);
        Console console = asOperator("sales");
        Locator warning = console.page().getByLabel("Not recovered");
        assertThat(warning).containsText("created after the backup");

        warning.getByText(sale).click();
        console.click("Resume");
        console.finish();

        assertThat(warning).hasCount(0);
    }
}
