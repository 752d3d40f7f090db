package io.seckill.stock.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.SaleView;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SaleCountsTest {
    @Test
    void aLedgerThatMovedRightAfterTheViewWasReadIsNotAtRest() {
        SaleCounts withStaleView = readings(1);

        assertThat(readings(0).showsNoMoveSince(withStaleView)).isFalse();
        assertThat(readings(0).showsNoMoveSince(readings(0))).isTrue();
    }

    /** All other counts have the one unit sold. */
    private static SaleCounts readings(int remainingInView) {
        SaleItem item = new SaleItem(
                "drop",
                "default",
                "Shoe",
                1,
                1,
                1,
                remainingInView,
                1 - remainingInView,
                0,
                null,
                null,
                null,
                null,
                null,
                null,
                0);
        Balance sold = new Balance(1, 1, 0, 1, 0, 0, Map.of("default", 0L));
        return new SaleCounts(
                new SaleView(null, SaleState.OPEN, List.of(item)),
                sold,
                LineCounts.NONE,
                sold,
                new OrderTotals(List.of(), 0, List.of()));
    }
}
