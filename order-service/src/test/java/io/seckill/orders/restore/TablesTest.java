package io.seckill.orders.restore;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.fixture.architecture.Architecture;
import io.seckill.fixture.architecture.SqlRules;
import io.seckill.orders.OrderApplication;
import io.seckill.orders.OrderTest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TablesTest extends OrderTest {
    private static final List<String> NEED_NO_DECLARATION = List.of(
            // The journal's, the migrations' and the jobs' own.
            "journal journal_head write_checkpoint flyway_schema_history job_claims",
            // They come back from the verdicts and the feed's events.
            "orders payments ticket_events events feed_head pending_events pending_releases",
            // Work that is done again.
            "deliveries inquiries reconciliations erased_sales",
            // It is written anew every second.
            "provider_outages");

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
        new SqlRules(new Architecture(OrderApplication.class)).checkTextIsBoundOrLiteral(List.of("migration"));
    }
}
