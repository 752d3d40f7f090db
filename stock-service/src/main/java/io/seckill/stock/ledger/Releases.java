package io.seckill.stock.ledger;

import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.sale.Phase;
import io.seckill.stock.product.Products;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Takes units back from orders that let them go: into the sale, or into the product once the sale is closed. A sale
 * with {@code unsoldTo} keeps them until they are passed on. */
@Component
class Releases {
    private final LedgerMapper ledger;
    private final ReleaseMapper releases;
    private final Products products;
    private final SellOuts sellOuts;
    private final Clock clock;

    Releases(LedgerMapper ledger, ReleaseMapper releases, Products products, SellOuts sellOuts, Clock clock) {
        this.sellOuts = sellOuts;
        this.clock = clock;
        this.ledger = ledger;
        this.releases = releases;
        this.products = products;
    }

    @Transactional
    void apply(String saleId, List<Release> batch) {
        LockedSale sale = ledger.lockSale(saleId).orElse(LockedSale.NONE);
        SortedMap<String, Integer> unitsBySku = mark(saleId, sale, batch);
        boolean closed = sale.phase() == Phase.CLOSED;
        boolean toProducts = closed && sale.terms().unsoldTo() == null;
        unitsBySku.forEach((sku, units) -> releases.giveBack(saleId, sku, units, toProducts ? units : 0));
        if (toProducts) {
            products.giveBack(unitsBySku);
        } else if (!closed && !unitsBySku.isEmpty()) {
            sellOuts.note(saleId, clock.instant());
        }
    }

    /** Only a reservation that is still held is released, so a repeated event changes nothing. Returns their units. */
    SortedMap<String, Integer> mark(String saleId, LockedSale sale, List<Release> batch) {
        Map<String, ReservationRow> held = new HashMap<>();
        ledger.find(batch.stream().map(Release::orderId).toList()).stream()
                .filter(reservation -> reservation.state() == ReservationState.HELD)
                .forEach(reservation -> held.put(reservation.orderId(), reservation));
        List<NumberedRelease> numbered = new ArrayList<>();
        SortedMap<String, Integer> unitsBySku = new TreeMap<>();
        for (Release release : batch) {
            ReservationRow reservation = held.remove(release.orderId());
            if (reservation != null) {
                numbered.add(new NumberedRelease(
                        sale.releases() + numbered.size() + 1,
                        reservation.orderId(),
                        reservation.buyerId(),
                        release.reason() == Release.Reason.REFUNDED
                                ? ReservationState.RESTOCKED
                                : ReservationState.ABANDONED));
                unitsBySku.merge(reservation.sku(), reservation.quantity(), Integer::sum);
            }
        }
        if (!numbered.isEmpty()) {
            releases.insert(saleId, numbered);
            releases.markReservations(saleId, sale.releases());
            releases.count(saleId, numbered.size());
        }
        return unitsBySku;
    }
}
