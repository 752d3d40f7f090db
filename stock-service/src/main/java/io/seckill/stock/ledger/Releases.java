package io.seckill.stock.ledger;

import io.seckill.common.event.Release;
import io.seckill.common.ledger.Credit;
import io.seckill.common.ledger.HoldState;
import io.seckill.common.sale.Phase;
import io.seckill.stock.product.Products;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Takes units back from orders that let them go: into the sale, or into the product once the sale is closed. */
@Component
class Releases {
    private final LedgerMapper ledger;
    private final ReleaseMapper releases;
    private final Products products;

    Releases(LedgerMapper ledger, ReleaseMapper releases, Products products) {
        this.ledger = ledger;
        this.releases = releases;
        this.products = products;
    }

    /** Only a hold that is still held is released, so a repeated event changes nothing. */
    @Transactional
    void apply(String saleId, List<Release> batch) {
        SaleRules sale = ledger.lockSale(saleId).orElse(SaleRules.NONE);
        Map<String, Hold> held = new HashMap<>();
        ledger.find(batch.stream().map(Release::orderId).toList()).stream()
                .filter(hold -> hold.state() == HoldState.HELD)
                .forEach(hold -> held.put(hold.orderId(), hold));
        List<Credit> credits = new ArrayList<>();
        SortedMap<String, Integer> unitsBySku = new TreeMap<>();
        for (Release release : batch) {
            Hold hold = held.remove(release.orderId());
            if (hold != null) {
                credits.add(new Credit(
                        sale.releases() + credits.size() + 1,
                        hold.orderId(),
                        hold.buyerId(),
                        release.reason() == Release.Reason.REFUNDED ? HoldState.RESTOCKED : HoldState.ABANDONED));
                unitsBySku.merge(hold.sku(), hold.quantity(), Integer::sum);
            }
        }
        if (credits.isEmpty()) {
            return;
        }
        releases.insert(saleId, credits);
        releases.markHolds(saleId, sale.releases());
        releases.count(saleId, credits.size());
        boolean closed = sale.phase() == Phase.CLOSED;
        unitsBySku.forEach((sku, units) -> releases.giveBack(saleId, sku, units, closed ? units : 0));
        if (closed) {
            products.giveBack(unitsBySku);
        }
    }
}
