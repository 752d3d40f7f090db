package io.seckill.stock.sale;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.journal.Table;
import io.seckill.stock.product.Products;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The rows that make up a sale. What the ledger and Redis count is left out, and counted anew after a restore. */
@Component
public record SaleJournal(Journal journal, SaleMapper sales) {
    public static final Table CAMPAIGNS = Table.of("campaigns", "id");

    private static final Table SALES = Table.of("sales", "id")
            .without(
                    "decided",
                    "releases",
                    "tickets",
                    "ticket_changes",
                    "snapshot_generation",
                    "stale_generation",
                    "requested_generation",
                    "changed_at",
                    "buyers_erased")
            .resetting(Map.of("recounting", "1"));
    private static final Table ITEMS = Table.of("sale_items", "sale_id", "sku")
            .without("sold_out")
            .resetting(Map.of("taken", "0", "returned", "0"));
    private static final Table REQUESTS = Table.of("sale_requests", "sale_id");

    public void created(String id) {
        changed(id);
        journal.wrote(REQUESTS, id);
    }

    /** With its products and its campaign, so that it comes back whole even if their own records are gone. */
    void changed(String id) {
        journal.wroteAll(Products.TABLE, sales.items(List.of(id)), SaleItem::sku);
        sales.find(id).map(sale -> sale.terms().campaignId()).ifPresent(campaign -> journal.wrote(CAMPAIGNS, campaign));
        journal.wrote(SALES, id);
        journal.wrote(ITEMS, id);
    }
}
