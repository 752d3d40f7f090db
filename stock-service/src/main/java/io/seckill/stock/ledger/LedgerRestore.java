package io.seckill.stock.ledger;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.Verdict;
import io.seckill.common.wire.ledger.ReservationState;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * Takes reservations back from Kafka, in a recovery's transactions. It follows the verdicts, and decides nothing anew:
 * in another order, the purchases could end otherwise. The caller counts the units afterwards.
 */
@Component
public record LedgerRestore(LedgerMapper ledger, Releases releases) {

    /** The first verdict on each purchase that the ledger lacks. There is at least one verdict. */
    public List<Verdict> unknown(List<Verdict> verdicts) {
        Map<String, Verdict> byId = new LinkedHashMap<>();
        verdicts.forEach(verdict -> byId.putIfAbsent(verdict.purchase().orderId(), verdict));
        ledger.find(byId.keySet()).forEach(row -> byId.remove(row.orderId()));
        return List.copyOf(byId.values());
    }

    public void store(String saleId, List<Verdict> unknown) {
        ledger.insert(unknown.stream()
                .map(verdict -> ReservationRow.of(
                        verdict.purchase(),
                        verdict.outcome() == Verdict.Outcome.HELD
                                ? null
                                : requireNonNullElse(verdict.reason(), "SOLD_OUT")))
                .toList());
        ledger.count(saleId, unknown.size(), 0);
        unknown.stream()
                .map(verdict -> verdict.purchase().createdAt())
                .min(Comparator.naturalOrder())
                .ifPresent(oldest -> ledger.repeatVoids(saleId, oldest));
    }

    public boolean holdsAny(List<Release> batch) {
        return ledger.find(batch.stream().map(Release::orderId).toList()).stream()
                .anyMatch(row -> row.state() == ReservationState.HELD);
    }

    public void release(String saleId, List<Release> batch) {
        ledger.lockSale(saleId).ifPresent(sale -> releases.mark(saleId, sale, batch));
    }
}
