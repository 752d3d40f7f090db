package io.seckill.stock.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.sale.CampaignProgress;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.SaleProgress;
import io.seckill.common.wire.sale.StockState;
import io.seckill.stock.StockTest;
import io.seckill.stock.state.StateMapper.Mark;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class StateFeedTest extends StockTest {
    @Autowired
    StateController feed;

    @Autowired
    StateMapper rows;

    @BeforeEach
    void theSaleIsQuiet() {
        sql.update("UPDATE sales SET changed_at = NOW(3) - INTERVAL 1 HOUR");
    }

    @Test
    void aCallerWithNoNumberOrOneFromBeforeARestoreGetsTheWholeState() throws InterruptedException {
        Mark now = rows.mark();
        for (long after : List.of(0L, now.number() - 15_000, now.number() + 60_000)) {
            StockState state = feed.state(after, now.digest());

            assertThat(state.whole()).isTrue();
            assertThat(state.sales()).map(SaleProgress::id).containsExactly("spring-drop");
            assertThat(state.lists()).map(ListProgress::name).contains("blocked");
        }
    }

    @Test
    void aCallerWhoKnowsAllIsHeldAndThenToldOfNoSale() throws InterruptedException {
        Mark known;
        StockState next;
        do {
            known = rows.mark();
            next = feed.state(known.number(), known.digest());
        } while (next.whole());

        assertThat(next.number() - known.number()).isGreaterThan(1_900);
        assertThat(next.digest()).isEqualTo(known.digest());
        assertThat(next.sales()).isEmpty();
    }

    @Test
    void aChangeThatWasStampedBeforeTheCallersNumberAndCommittedAfterItIsTold() throws InterruptedException {
        Mark known = rows.mark();
        sql.update("UPDATE sales SET releases = 7, changed_at = FROM_UNIXTIME(? / 1000 - 1)", known.number());

        assertThat(rows.salesChangedSince(known.number())).hasSize(1);
        assertThat(feed.state(known.number(), known.digest()).sales())
                .map(SaleProgress::releases)
                .containsExactly(7L);
    }

    @Test
    void eachKindOfChangeEndsTheWait() {
        for (String change : List.of(
                "UPDATE sales SET releases = releases + 1",
                "UPDATE sales SET requested_generation = 9",
                "UPDATE lists SET changes = changes + 1",
                "UPDATE lists SET changes = changes - 1",
                "INSERT INTO removed_sales (id, last_generation) VALUES ('rehearsed', 0)",
                "DELETE FROM removed_sales")) {
            long before = rows.mark().digest();
            sql.update(change);

            assertThat(rows.mark().digest()).as(change).isNotEqualTo(before);
        }
    }

    @Test
    void aCampaignIsToldOfUntilItsLastSaleIsClosed() throws InterruptedException {
        create("campaigns", "{'id': 'week', 'title': 'Week', 'limitPerBuyer': 1}");
        sql.update("UPDATE sales SET campaign_id = 'week', releases = 3");
        assertThat(feed.state(0, 0).campaigns())
                .containsExactly(new CampaignProgress(
                        "week", 1, List.of(new CampaignProgress.Sale("spring-drop", false, 0, 0, false))));

        sql.update("UPDATE sales SET phase = 'CLOSED'");
        assertThat(feed.state(0, 0).campaigns()).isEmpty();
        assertThat(feed.campaign("week").sales())
                .containsExactly(new CampaignProgress.Sale("spring-drop", true, 0, 3, false));
    }
}
