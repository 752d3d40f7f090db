package io.seckill.stock.unsold;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.job.Claim;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.Phase;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.ledger.SellOuts;
import io.seckill.stock.product.Products;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.SalePhases;
import io.seckill.stock.sale.SaleUpdater;
import io.seckill.stock.sale.Sales;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Closes a sale with {@code unsoldTo} at its end, and moves what it has left, then or later. Units stay in the closed sale
 * until one transaction takes them out and puts them in, so none is ever in two places or in none.
 */
@Component
record UnsoldUnits(
        UnsoldMapper rows,
        Sales sales,
        SalePhases phases,
        Products products,
        SellOuts sellOuts,
        SaleUpdater updater,
        ChangeLog changes,
        TransactionTemplate transaction,
        Clock clock) {
    /** A sale that a recovery has paused waits for an operator, and a raffle for its draw. */
    private static final String ENDED = """
            SELECT id AS subject FROM sales s FORCE INDEX (sales_unsold_to)
            WHERE unsold_to IS NOT NULL AND phase IN ('RUNNING', 'PAUSED') AND ends_at <= :now
              AND NOT EXISTS (SELECT 1 FROM losses l WHERE l.sale_id = s.id)
              AND (raffle IS NULL OR JSON_UNQUOTE(JSON_EXTRACT(raffle, '$.status')) = 'DRAWN')""";

    private static final String CLOSED_WITH_UNITS = """
            SELECT DISTINCT s.id AS subject
            FROM sales s FORCE INDEX (sales_unsold_to) STRAIGHT_JOIN sale_items i ON i.sale_id = s.id
            WHERE s.unsold_to IS NOT NULL AND s.phase = 'CLOSED' AND i.stock > i.taken + i.returned""";

    @Bean
    Job movingUnsoldUnits() {
        return Job.of("Moving a sale's unsold units", ENDED + " UNION ALL " + CLOSED_WITH_UNITS, this::step)
                .atOnce(2);
    }

    private void step(Claim claim) {
        String id = claim.subject();
        if (sales.get(id).phase() == Phase.CLOSED) {
            transaction.executeWithoutResult(status -> move(id));
        } else {
            phases.closeIfEnded(id, clock.instant());
        }
    }

    private void move(String id) {
        Sale source = sales.lock(id);
        SortedMap<String, Integer> unsold = new TreeMap<>();
        sales.items(id).stream()
                .filter(item -> item.remaining() > 0)
                .forEach(item -> unsold.put(item.sku(), item.remaining()));
        if (unsold.isEmpty()) {
            return;
        }
        rows.passOn(id);
        // Kafka gets the source first: a restore that had only the target's new stock would move the units again.
        updater.changed(source);
        SortedMap<String, Integer> moved = sales.lockIfExists(
                        requireNonNull(source.terms().unsoldTo()))
                .filter(target ->
                        target.phase() != Phase.CLOSED || target.terms().unsoldTo() != null)
                .map(target -> offer(target, unsold))
                .orElseGet(TreeMap::new);
        if (!moved.isEmpty()) {
            record(source, moved);
        }
        unsold.keySet().removeAll(moved.keySet());
        if (!unsold.isEmpty()) {
            products.giveBack(unsold);
            changes.record(Author.system(null), "sale.unsold_returned", id, Json.text(unsold));
        }
    }

    /** Returns what the target has taken. One that is closed passes it on in turn. */
    private SortedMap<String, Integer> offer(Sale target, SortedMap<String, Integer> unsold) {
        List<SaleItem> items = sales.items(target.id());
        long room =
                Limits.SALE_UNITS - items.stream().mapToLong(SaleItem::stock).sum();
        SortedMap<String, Integer> taken = new TreeMap<>();
        for (SaleItem item : items) {
            int units = unsold.getOrDefault(item.sku(), 0);
            if (units > 0 && units <= room) {
                sales.addStock(target.id(), item.sku(), units);
                taken.put(item.sku(), units);
                room -= units;
            }
        }
        if (target.phase() != Phase.CLOSED) {
            sellOuts.note(target.id(), clock.instant());
        }
        updater.changed(target);
        return taken;
    }

    private void record(Sale source, SortedMap<String, Integer> moved) {
        String target = requireNonNull(source.terms().unsoldTo());
        Map<String, Object> data = Map.of("from", source.id(), "to", target, "units", moved);
        changes.recordAll(
                Author.system(null),
                List.of(
                        new ChangeLog.Entry(
                                "sale.unsold_moved", source.id(), "to " + target + ": " + Json.text(moved), data),
                        new ChangeLog.Entry(
                                "sale.unsold_received",
                                target,
                                "from " + source.id() + ": " + Json.text(moved),
                                data)));
    }
}
