package io.seckill.stock.ledger;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Verdict;
import io.seckill.common.wire.ledger.ReservationState;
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
        LockedSale rules = ledger.lockSale(saleId).orElse(LockedSale.NONE);
        Map<String, ReservationRow> known = ledger.find(byOrderId.keySet()).stream()
                .collect(Collectors.toMap(ReservationRow::orderId, reservation -> reservation));
        Set<String> buyers = byOrderId.values().stream().map(Purchase::buyerId).collect(Collectors.toSet());
        Tally tally = new Tally(
                rules.limitPerBuyer(),
                ledger.unitsLeft(saleId),
                ledger.unitsHeld(Literal.of(saleId), Literal.list(buyers)));

        List<ReservationRow> fresh = new ArrayList<>();
        List<Verdict> verdicts = new ArrayList<>();
        for (Purchase purchase : byOrderId.values()) {
            ReservationRow reservation = known.get(purchase.orderId());
            if (reservation == null) {
                reservation = tally.decide(purchase);
                fresh.add(reservation);
            }
            verdicts.add(reservation.verdict(purchase, rules));
        }
        store(saleId, rules, fresh, tally);
        return verdicts;
    }

    private void store(String saleId, LockedSale rules, List<ReservationRow> reservations, Tally tally) {
        if (reservations.isEmpty()) {
            return;
        }
        ledger.insert(reservations);
        tally.takenBySku().forEach((sku, units) -> {
            if (!ledger.take(saleId, sku, units)) {
                throw new IllegalStateException(
                        "The stock of " + sku + " in " + saleId + " changed under the sale's lock");
            }
        });
        ledger.count(
                saleId,
                reservations.size(),
                reservations.stream().anyMatch(reservation -> provesRedisWrong(reservation, rules))
                        ? rules.snapshotGeneration()
                        : 0);
        long rejected = reservations.stream()
                .filter(reservation -> reservation.state() == ReservationState.REJECTED)
                .count();
        if (rejected > 0) {
            log.warn(
                    "Redis admitted {} purchases in {} that the ledger does not allow; their orders end REJECTED",
                    rejected,
                    saleId);
        }
    }

    /** The newest generation is wrong if it was loaded without this purchase, or has admitted one too many. */
    private static boolean provesRedisWrong(ReservationRow reservation, LockedSale rules) {
        return reservation.generation() < rules.snapshotGeneration()
                || reservation.state() == ReservationState.REJECTED;
    }
}
