package io.seckill.stock.change;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.stock.StockTest;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class BuyerChangesTest extends StockTest {
    @Autowired
    private ChangeLog log;

    @Autowired
    private BuyerChanges changes;

    @Test
    void aMentionShowsNoOtherBuyerAndOnlyTheIdItselfIsErased() {
        log.record(
                new Author("ops", "18 for 1,800; the card of ann, not of ann-lee or joann"),
                "list.buyer_added",
                "blocked",
                "bob");

        assertThat(changes.about("ann"))
                .singleElement()
                .extracting(Change::detail)
                .isNull();
        assertThat(changes.about("800")).isEmpty();
        changes.erase("ann", Instant.MAX);
        changes.erase("800", Instant.MAX);

        assertThat(changes.about("bob"))
                .extracting(Change::reason)
                .containsExactly("18 for 1,800; the card of […], not of ann-lee or joann");
    }

    @Test
    void anIdIsFoundAndErasedInAReasonThatHasOtherCapitals() {
        log.record(
                new Author("ops", "Éva.Lee@Example.COM called, not Eva.Lee@example.com"),
                "sale.paused",
                "spring-drop",
                null);

        assertThat(changes.about("éva.lee@example.com")).hasSize(1);
        changes.erase("éva.lee@example.com", Instant.MAX);

        assertThat(sql.queryForObject("SELECT reason FROM changes WHERE action = 'sale.paused'", String.class))
                .isEqualTo("[…] called, not Eva.Lee@example.com");
    }
}
