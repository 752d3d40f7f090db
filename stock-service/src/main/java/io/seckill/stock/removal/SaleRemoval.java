package io.seckill.stock.removal;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.journal.Kind;
import io.seckill.common.plumbing.journal.Table;
import io.seckill.stock.product.Products;
import io.seckill.stock.sale.Sales;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** Deletes a sale's rows. Its own goes last, so a removal that broke off can be repeated. */
@Component
public record SaleRemoval(Sales sales, RemovalMapper rows, Products products, Journal journal) {
    /** Of a sale's id. Its rows are too many to name. */
    public static final Kind<String> KIND = new Kind<>("sale-removal", String.class);

    private static final Table REMOVED = Table.of("removed_sales", "id");
    private static final int BATCH = 5_000;
    private static final int PAGES = 100;

    /** True when the sale is gone. The caller holds its lock. */
    public boolean removeSome(String id) {
        if (rows.deleteReservations(id, BATCH) == BATCH
                || rows.deleteReleases(id, BATCH) == BATCH
                || rows.deleteTickets(id, BATCH) == BATCH
                || rows.deleteJoins(id, BATCH) == BATCH
                || rows.deleteRequests(id, BATCH) == BATCH
                || rows.deleteRateLimited(id, BATCH) == BATCH
                || rows.deleteEntryPages(id, PAGES) == PAGES) {
            return false;
        }
        SortedMap<String, Integer> taken = new TreeMap<>();
        sales.items(id).forEach(item -> taken.put(item.sku(), item.stock() - item.returned()));
        products.giveBack(taken);
        rows.deleteVoids(id);
        rows.deletePendingDraw(id);
        rows.deleteSellOuts(id);
        rows.deleteFirstSellOuts(id);
        rows.deleteDemand(id);
        rows.deleteAnswers(id);
        rows.deleteAdjustments(id);
        rows.deleteTimeline(id);
        rows.deleteItems(id);
        rows.deleteRequest(id);
        rows.remember(id);
        rows.deleteSale(id);
        rows.deleteLosses(id);
        journal.did(KIND, id);
        journal.wrote(REMOVED, id);
        return true;
    }
}
