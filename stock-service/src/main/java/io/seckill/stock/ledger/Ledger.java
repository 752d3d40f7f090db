package io.seckill.stock.ledger;

import io.seckill.common.event.Purchase;
import io.seckill.common.event.Verdict;
import io.seckill.common.ledger.HoldState;
import io.seckill.common.sql.Literal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The last word on who holds each unit. It trusts nothing that Redis decided. */
@Component
class Ledger {
    private static final Logger log = LoggerFactory.getLogger(Ledger.class);

    private final LedgerMapper ledger;

    Ledger(LedgerMapper ledger) {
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

    private List<Verdict> decideSale(String saleId, Map<String, Purchase> byOrderId) {
        SaleRules rules = ledger.lockSale(saleId).orElse(SaleRules.NONE);
        Map<String, Hold> known =
                ledger.find(byOrderId.keySet()).stream().collect(Collectors.toMap(Hold::orderId, hold -> hold));
        Set<String> buyers = byOrderId.values().stream().map(Purchase::buyerId).collect(Collectors.toSet());
        Tally tally = new Tally(
                rules.limitPerBuyer(),
                ledger.unitsLeft(saleId),
                ledger.unitsHeld(Literal.of(saleId), Literal.list(buyers)));

        List<Hold> fresh = new ArrayList<>();
        List<Verdict> verdicts = new ArrayList<>();
        for (Purchase purchase : byOrderId.values()) {
            Hold hold = known.get(purchase.orderId());
            if (hold == null) {
                hold = tally.decide(purchase);
                fresh.add(hold);
            }
            verdicts.add(hold.verdict(purchase, rules));
        }
        store(saleId, rules, fresh, tally);
        return verdicts;
    }

    private void store(String saleId, SaleRules rules, List<Hold> holds, Tally tally) {
        if (holds.isEmpty()) {
            return;
        }
        ledger.insert(holds);
        tally.takenBySku().forEach((sku, units) -> {
            if (!ledger.take(saleId, sku, units)) {
                throw new IllegalStateException(
                        "The stock of " + sku + " in " + saleId + " changed under the sale's lock");
            }
        });
        ledger.count(
                saleId,
                holds.size(),
                holds.stream().anyMatch(hold -> provesRedisWrong(hold, rules)) ? rules.snapshotGeneration() : 0);
        long rejected = holds.stream()
                .filter(hold -> hold.state() == HoldState.REJECTED)
                .count();
        if (rejected > 0) {
            log.warn(
                    "Redis admitted {} purchases in {} that the ledger does not allow; their orders end REJECTED",
                    rejected,
                    saleId);
        }
    }

    /** The newest generation is wrong if it was loaded without this purchase, or has admitted one too many. */
    private static boolean provesRedisWrong(Hold hold, SaleRules rules) {
        return hold.generation() < rules.snapshotGeneration() || hold.state() == HoldState.REJECTED;
    }
}
