package io.seckill.stock.ledger;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Verdict;
import io.seckill.common.wire.ledger.ReservationState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The last word on whom each unit is reserved for. It trusts nothing that Redis decided. */
@Component
class Ledger {
    private static final Logger log = LoggerFactory.getLogger(Ledger.class);

    private final LedgerMapper ledger;

    private final SellOuts sellOuts;

    Ledger(LedgerMapper ledger, SellOuts sellOuts) {
        this.sellOuts = sellOuts;
        this.ledger = ledger;
    }

    /** One verdict for each order id in the batch; for an id that was decided before, the same one again. */
    @Transactional
    List<Verdict> decide(List<Purchase> batch) {
        // Sorted, so that every copy locks sales in the same order.
        Map<String, Map<String, Purchase>> bySale = new TreeMap<>();
        for (Purchase purchase : batch) {
            bySale.computeIfAbsent(purchase.saleId(), id -> new LinkedHashMap<>())
                    .putIfAbsent(purchase.orderId(), purchase);
        }
        List<Verdict> verdicts = new ArrayList<>(batch.size());
        bySale.forEach((saleId, purchases) -> verdicts.addAll(decideSale(saleId, purchases)));
        return verdicts;
    }

    /** The sale's row is locked, so the whole batch is decided on counts that are read once. */
    private List<Verdict> decideSale(String saleId, Map<String, Purchase> byOrderId) {
        LockedSale sale = ledger.lockSale(saleId).orElse(LockedSale.NONE);
        Map<String, ReservationRow> known =
                ledger.find(byOrderId.keySet()).stream().collect(Collectors.toMap(ReservationRow::orderId, row -> row));
        List<LedgerMapper.Item> items = ledger.items(saleId);
        Map<String, Long> leftBySku = items.stream()
                .collect(Collectors.toMap(
                        LedgerMapper.Item::sku, LedgerMapper.Item::unitsLeft, Long::sum, HashMap::new));
        Allowances allowances = new Allowances(ledger, saleId, sale, items, byOrderId.values());

        List<ReservationRow> fresh = new ArrayList<>();
        List<Verdict> verdicts = new ArrayList<>();
        for (Purchase purchase : byOrderId.values()) {
            ReservationRow row = known.get(purchase.orderId());
            if (row == null) {
                row = reserve(purchase, leftBySku, allowances);
                fresh.add(row);
            }
            verdicts.add(row.verdict(purchase, sale));
        }
        store(saleId, sale, fresh);
        if (leftBySku.containsValue(0L)) {
            fresh.stream()
                    .filter(row -> row.state() == ReservationState.HELD)
                    .map(ReservationRow::purchasedAt)
                    .max(Comparator.naturalOrder())
                    .ifPresent(last -> sellOuts.note(saleId, last));
        }
        return verdicts;
    }

    /** Rejects the purchase, or takes its units from the counts. */
    private static ReservationRow reserve(Purchase purchase, Map<String, Long> leftBySku, Allowances allowances) {
        Long left = leftBySku.get(purchase.sku());

        if (left == null) {
            return ReservationRow.of(purchase, "UNKNOWN_ITEM");
        }
        if (!allowances.allow(purchase)) {
            return ReservationRow.of(purchase, "LIMIT_REACHED");
        }
        if (purchase.quantity() > left) {
            return ReservationRow.of(purchase, "SOLD_OUT");
        }
        leftBySku.put(purchase.sku(), left - purchase.quantity());
        allowances.count(purchase);
        return ReservationRow.of(purchase, null);
    }

    private void store(String saleId, LockedSale sale, List<ReservationRow> rows) {
        if (rows.isEmpty()) {
            return;
        }
        ledger.insert(rows);
        ReservationRow oldest = Collections.min(rows, Comparator.comparing(ReservationRow::purchasedAt));
        ledger.repeatVoids(saleId, oldest.purchasedAt());
        List<ReservationRow> held = rows.stream()
                .filter(row -> row.state() == ReservationState.HELD)
                .toList();
        take(
                saleId,
                held.stream().collect(Collectors.toMap(ReservationRow::sku, ReservationRow::quantity, Integer::sum)));
        boolean stale = rows.stream().anyMatch(row -> provesRedisWrong(row, sale));
        ledger.count(saleId, rows.size(), stale ? sale.snapshotGeneration() : 0);
        int rejected = rows.size() - held.size();
        if (rejected > 0) {
            log.warn(
                    "Redis admitted {} purchases in {} that the ledger does not allow; their orders end REJECTED",
                    rejected,
                    saleId);
        }
    }

    private void take(String saleId, Map<String, Integer> unitsBySku) {
        Literal units = Literal.cases(unitsBySku.entrySet(), Map.Entry::getKey, Map.Entry::getValue);
        if (!unitsBySku.isEmpty()
                && ledger.take(Literal.of(saleId), Literal.list(unitsBySku.keySet()), units) < unitsBySku.size()) {
            throw new IllegalStateException("The stock of " + saleId + " changed under the sale's lock");
        }
    }

    /** The newest generation is wrong if it was loaded without this purchase, or has admitted one too many. */
    private static boolean provesRedisWrong(ReservationRow row, LockedSale sale) {
        return row.generation() < sale.snapshotGeneration() || row.state() == ReservationState.REJECTED;
    }
}
