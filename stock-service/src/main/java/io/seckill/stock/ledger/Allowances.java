package io.seckill.stock.ledger;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.event.Purchase;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the buyers of one batch may still have, by the limits of the item, the sale and the campaign. */
final class Allowances {
    private enum Scope {
        ITEM,
        SALE,
        CAMPAIGN
    }

    /** The SKU is empty but for an item's. */
    private record Count(Scope scope, String sku, String holder) {}

    private final Map<Count, Long> held = new HashMap<>();
    private final Map<String, Integer> itemLimits = new HashMap<>();
    private final LockedSale sale;

    /** The sale is locked. A campaign with a limit is locked here, since its other sales are decided at the same time. */
    Allowances(
            LedgerMapper ledger,
            String saleId,
            LockedSale sale,
            List<LedgerMapper.Item> items,
            Collection<Purchase> batch) {
        this.sale = sale;
        for (LedgerMapper.Item item : items) {
            if (item.limitPerBuyer() != null) {
                itemLimits.put(item.sku(), item.limitPerBuyer());
            }
        }
        Set<String> sales = new HashSet<>(Set.of(saleId));
        if (sale.campaignLimit() != null) {
            String campaignId = requireNonNull(sale.terms().campaignId());
            ledger.lockCampaign(campaignId);
            sales.addAll(ledger.salesThatCountWith(saleId));
        }
        List<LedgerMapper.Held> rows = ledger.held(sales, sale.byPerson(), holders(batch, sale.byPerson()));
        for (LedgerMapper.Held row : rows) {
            if (row.saleId().equals(saleId)) {
                held.merge(new Count(Scope.SALE, "", row.holder()), row.units(), Long::sum);
                held.put(new Count(Scope.ITEM, row.sku(), row.holder()), row.units());
            }
        }
        if (sale.campaignLimit() != null) {
            (sale.byPerson() == sale.campaignByPerson() ? rows : ledger.held(sales, false, holders(batch, false)))
                    .forEach(row -> held.merge(new Count(Scope.CAMPAIGN, "", row.holder()), row.units(), Long::sum));
        }
    }

    /** A purchase that names no person, where one is needed, cannot be counted, and so never fits. */
    boolean allow(Purchase purchase) {
        return holder(purchase, sale.byPerson()) != null
                && limitsOf(purchase).entrySet().stream()
                        .allMatch(limit ->
                                held.getOrDefault(limit.getKey(), 0L) + purchase.quantity() <= limit.getValue());
    }

    /** For one that is allowed. */
    void count(Purchase purchase) {
        limitsOf(purchase).keySet().forEach(count -> held.merge(count, (long) purchase.quantity(), Long::sum));
    }

    private Map<Count, Integer> limitsOf(Purchase purchase) {
        String holder = requireNonNull(holder(purchase, sale.byPerson()));
        Map<Count, Integer> limits = new HashMap<>();
        limits.put(new Count(Scope.SALE, "", holder), sale.terms().limitPerBuyer());
        Integer ofItem = itemLimits.get(purchase.sku());
        if (ofItem != null) {
            limits.put(new Count(Scope.ITEM, purchase.sku(), holder), ofItem);
        }
        if (sale.campaignLimit() != null) {
            limits.put(
                    new Count(Scope.CAMPAIGN, "", sale.campaignByPerson() ? holder : purchase.buyerId()),
                    sale.campaignLimit());
        }
        return limits;
    }

    private static Set<String> holders(Collection<Purchase> batch, boolean byPerson) {
        return batch.stream()
                .flatMap(purchase -> Stream.ofNullable(holder(purchase, byPerson)))
                .collect(Collectors.toSet());
    }

    private static @Nullable String holder(Purchase purchase, boolean byPerson) {
        return byPerson ? purchase.person() : purchase.buyerId();
    }
}
