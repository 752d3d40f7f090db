package io.seckill.stock.ledger;

import io.seckill.common.wire.event.Purchase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One sale's counts while its row is locked, so that a whole batch is decided without going back to MySQL. */
final class Tally {
    private final int limitPerBuyer;
    private final Map<String, Long> leftBySku;
    private final Map<String, Long> heldByBuyer;
    private final Map<String, Integer> takenBySku = new HashMap<>();

    Tally(int limitPerBuyer, List<LedgerMapper.Units> left, List<LedgerMapper.Units> held) {
        this.limitPerBuyer = limitPerBuyer;
        this.leftBySku = byId(left);
        this.heldByBuyer = byId(held);
    }

    ReservationRow decide(Purchase purchase) {
        Long left = leftBySku.get(purchase.sku());
        long held = heldByBuyer.getOrDefault(purchase.buyerId(), 0L);
        int quantity = purchase.quantity();
        if (left == null) {
            return ReservationRow.of(purchase, "UNKNOWN_ITEM");
        }
        if (held + quantity > limitPerBuyer) {
            return ReservationRow.of(purchase, "LIMIT_REACHED");
        }
        if (quantity > left) {
            return ReservationRow.of(purchase, "SOLD_OUT");
        }
        leftBySku.put(purchase.sku(), left - quantity);
        heldByBuyer.put(purchase.buyerId(), held + quantity);
        takenBySku.merge(purchase.sku(), quantity, Integer::sum);
        return ReservationRow.of(purchase, null);
    }

    Map<String, Integer> takenBySku() {
        return takenBySku;
    }

    private static Map<String, Long> byId(List<LedgerMapper.Units> counts) {
        Map<String, Long> units = new HashMap<>();
        counts.forEach(count -> units.put(count.id(), count.units()));
        return units;
    }
}
