package io.seckill.stock.restore;

import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.Phase;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.sale.Loss;
import io.seckill.stock.sale.Losses;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.Sales;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * Counts the units at a recovery's end, and names what is lost. Purchases, releases and changes of stock come from different
 * topics, in another order than they happened in, which no count could follow.
 */
@Component
record Recount(RecountMapper rows, Sales sales, Reservations reservations, Losses losses, ChangeLog changes) {
    private static final Author RESTORE = Author.system("The database was restored");

    void finish(boolean complete) {
        for (String id : rows.recounting()) {
            recount(sales.get(id));
            if (!complete) {
                // Also one that has closed since, and may now give back units that it has sold.
                losses.add(id, Loss.Kind.LEDGER_RECORDS_GONE);
            }
        }
        for (RecountMapper.Shortage product : rows.shortages()) {
            rows.makeUp(product);
            changes.record(
                    Author.system("A recovered sale had these units"),
                    "product.adjusted",
                    product.sku(),
                    product.sku() + ": +" + product.units());
        }
        rows.countProducts();
        for (String list : rows.lostUploads()) {
            changes.record(RESTORE, "list.upload_lost", list, null);
            // Going on with the old list would pass over buyers who have been added since, or let blocked ones in.
            rows.openSales(list, list.equals(ListProgress.BLOCKED))
                    .forEach(id -> losses.add(id, Loss.Kind.AUDIENCE_CHANGED));
        }
        rows.clearLostUploads();
        for (String id : rows.unclosed()) {
            rows.outdateRedis(id);
            changes.record(RESTORE, "sale.recovered", id, null);
        }
        if (complete) {
            losses.pauseTheirSales();
        } else {
            losses.pauseAll(Loss.Kind.LEDGER_RECORDS_GONE, Limits.LAST_TIME);
        }
    }

    private void recount(Sale sale) {
        boolean closed = sale.phase() == Phase.CLOSED;
        if (closed) {
            rows.forgiveClosed(sale.id());
        }
        Map<String, Long> held = reservations.heldBySku(sale.id());
        for (SaleItem item : sales.items(sale.id())) {
            int taken = Math.toIntExact(held.getOrDefault(item.sku(), 0L));
            int stock = Math.max(item.stock(), taken);
            if (stock > item.stock()) {
                losses.add(sale.id(), Loss.Kind.STOCK_RAISED);
            }
            int passed = sale.terms().unsoldTo() == null ? stock : item.passedOn();
            int returned = closed ? Math.min(passed, stock - taken) : 0;
            rows.setCounts(sale.id(), item.sku(), stock, taken, returned);
        }
        rows.setRecounting(sale.id(), false);
    }
}
