package io.seckill.stock.restore;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.fixture.architecture.Architecture;
import io.seckill.fixture.architecture.SqlRules;
import io.seckill.stock.StockApplication;
import io.seckill.stock.StockTest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TablesTest extends StockTest {
    private static final List<String> NEED_NO_DECLARATION = List.of(
            // The journal's, the migrations' and the jobs' own.
            "journal journal_head write_checkpoint flyway_schema_history job_claims",
            // They come back from the topics of verdicts, releases and tickets.
            "holds releases tickets demand joins",
            // The journal has each change to a list as a step.
            "lists list_versions list_members list_changes",
            // A recovery works them out.
            "losses order_recoveries pending_draws",
            // A history for support, on which nothing depends.
            "sell_outs");

    @Test
    void eachTableIsDeclaredForTheJournalOrNeedsNoDeclaration() throws IOException {
        List<String> known = new ArrayList<>(SqlRules.journaledTables());
        NEED_NO_DECLARATION.forEach(group -> known.addAll(List.of(group.split(" ", -1))));

        assertThat(sql.queryForList("SHOW TABLES", String.class))
                .as("Declare a new table with Table.of, or list it here with the reason; see docs/design/journal.md")
                .containsExactlyInAnyOrderElementsOf(known);
    }

    @Test
    void sqlGetsTextOnlyBoundOrThroughLiteral() {
        new SqlRules(new Architecture(StockApplication.class))
                .checkTextIsBoundOrLiteral(List.of("ledger", "migration"));
    }
}
