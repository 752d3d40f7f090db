package io.seckill.stock.ledger;

import io.seckill.common.ledger.Balance;
import io.seckill.common.ledger.Credit;
import io.seckill.common.ledger.Holding;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.problem.Refusals;
import io.seckill.common.request.Page;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the ledger, for loading Redis and for the audit. */
@Component
public class Holdings {
    private static final int PAGE = 2_500;
    private static final int CREDITS = 1_000;

    private final HoldingsMapper holds;
    private final LedgerMapper ledger;

    Holdings(HoldingsMapper holds, LedgerMapper ledger) {
        this.holds = holds;
        this.ledger = ledger;
    }

    public Balance balance(String saleId) {
        List<HoldingsMapper.ItemCount> items = holds.counts(saleId);
        if (items.isEmpty()) {
            throw new ProblemException(Refusals.unknownSale(saleId));
        }
        HoldingsMapper.ItemCount sale = items.get(0);
        return new Balance(
                sale.generation(),
                sale.version(),
                sale.releases(),
                sale.decided(),
                0,
                0,
                items.stream()
                        .collect(Collectors.toMap(HoldingsMapper.ItemCount::sku, HoldingsMapper.ItemCount::units)));
    }

    /**
     * Every purchase, buyer by buyer and oldest first. One that was released after the given release reads as held, so
     * all pages show one moment however long the reading takes.
     */
    public Page<Holding> page(String saleId, @Nullable String cursor, long asOfRelease) {
        long after = cursor == null ? 0 : Long.parseLong(cursor);
        List<HoldingsMapper.Row> rows =
                holds.page(saleId, after == 0 ? "" : holds.buyerAt(after).orElseThrow(), after, asOfRelease, PAGE);
        return new Page<>(
                        rows,
                        rows.size() < PAGE
                                ? null
                                : Long.toString(rows.get(PAGE - 1).seq()))
                .map(HoldingsMapper.Row::holding);
    }

    public List<Holding> ofBuyer(String saleId, String buyerId, long skip, int most) {
        return holds.ofBuyer(saleId, buyerId, skip, most).stream()
                .map(HoldingsMapper.Row::holding)
                .toList();
    }

    public List<Credit> credits(String saleId, long after) {
        return holds.credits(saleId, after, CREDITS);
    }

    /** Those of the order ids that the ledger has decided. */
    public Set<String> known(List<String> orderIds) {
        return orderIds.isEmpty()
                ? Set.of()
                : ledger.find(orderIds).stream().map(Hold::orderId).collect(Collectors.toSet());
    }
}
