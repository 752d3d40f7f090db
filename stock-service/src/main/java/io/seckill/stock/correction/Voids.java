package io.seckill.stock.correction;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.correction.OrdersToVoid;
import io.seckill.common.wire.correction.VoidedOrders;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.sale.Sales;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Counts what a void matches, and stores it. {@link VoidWorker} then carries it out. */
@Component
public record Voids(
        VoidMapper rows,
        Sales sales,
        BuyerLists lists,
        Reservations ledger,
        OrderClient orders,
        ChangeLog changes,
        Backlog backlog,
        TransactionTemplate transaction,
        Clock clock,
        Journal journal) {
    static final int BATCH = 1_000;
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(1);
    /** An order that is named exists already, even if Redis's clock is ahead of ours. */
    private static final Duration CLOCK_MARGIN = Duration.ofSeconds(10);

    VoidTotals preview(String saleId, VoidRequest request) throws InterruptedException {
        return count(criteria(saleId, request));
    }

    VoidTotals create(String saleId, String key, VoidRequest request, Author author) throws InterruptedException {
        Optional<VoidTotals> earlier = repeated(saleId, key, request);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        VoidMapper.Criteria criteria = criteria(saleId, request);
        VoidTotals totals = count(criteria);
        VoidRecord made = new VoidRecord(saleId, key, request, author.name(), clock.instant(), criteria.upTo(), totals);
        return transaction.execute(status -> {
            sales.lock(saleId);
            return repeated(saleId, key, request).orElseGet(() -> store(made, criteria.listVersion(), author));
        });
    }

    private Optional<VoidTotals> repeated(String saleId, String key, VoidRequest request) {
        Optional<VoidRecord> earlier = rows.find(saleId, key).map(VoidMapper.Row::read);
        if (earlier.isPresent() && !earlier.get().request().equals(request)) {
            throw Code.KEY_REUSED.exception("This Idempotency-Key has made another void. Use a new key for a new one.");
        }
        return earlier.map(VoidRecord::totals);
    }

    private VoidTotals store(VoidRecord made, long listVersion, Author author) {
        VoidTotals totals = made.totals();
        rows.insert(made, Json.text(made), listVersion);
        journal.wrote(VoidMapper.TABLE, made.saleId(), made.key());
        changes.recordAll(
                author,
                List.of(new ChangeLog.Entry(
                        "sale.voided",
                        made.saleId(),
                        totals.orders() + " orders with " + totals.units() + " units; " + totals.refundDue()
                                + " owed back",
                        Map.of("request", made.request(), "totals", totals))));
        return totals;
    }

    private VoidMapper.Criteria criteria(String saleId, VoidRequest request) {
        return new VoidMapper.Criteria(
                sales.get(saleId).id(),
                request,
                clock.instant().plus(request.orderIds() == null ? Duration.ZERO : CLOCK_MARGIN),
                request.list() == null ? 0 : lists.get(request.list()).version());
    }

    /** A purchase that has not reached the ledger within a second is voided all the same, and not counted. */
    private VoidTotals count(VoidMapper.Criteria criteria) throws InterruptedException {
        boolean complete = false;
        try {
            complete = backlog.await(Topics.LEDGER_GROUP, Topics.PURCHASES, KAFKA_PATIENCE);
        } catch (ProblemException kafkaAway) {
            // The void waits for Kafka, and the operator need not.
        }
        requireOrders(criteria.request(), complete);
        long found = 0;
        long units = 0;
        long shipped = 0;
        long refundDue = 0;
        for (List<VoidMapper.Match> page = matches(criteria, 0);
                !page.isEmpty();
                page = matches(criteria, page.get(page.size() - 1).seq())) {
            VoidedOrders stored = send(criteria, page, true);
            Set<String> waiting = Set.copyOf(stored.waiting());
            found += stored.orders() + waiting.size();
            units += stored.units()
                    + page.stream()
                            .filter(match -> waiting.contains(match.orderId()))
                            .mapToLong(VoidMapper.Match::quantity)
                            .sum();
            shipped += stored.shippedUnits();
            refundDue += stored.refundDue();
        }
        return new VoidTotals(
                found,
                units,
                shipped == 0 ? null : shipped,
                refundDue,
                sales.get(criteria.saleId()).terms().currency(),
                complete);
    }

    /** A mistyped id would leave the order that was meant, and nobody would know. */
    private void requireOrders(VoidRequest request, boolean ledgerIsComplete) {
        List<String> named = requireNonNullElse(request.orderIds(), List.of());
        Set<String> known = ledger.known(named);
        named.stream().filter(id -> !known.contains(id)).findFirst().ifPresent(id -> {
            throw ledgerIsComplete
                    ? Code.NOT_FOUND
                            .problem("There is no order '" + id + "'.")
                            .with("field", "orderIds")
                            .exception()
                    : Code.UNAVAILABLE.exception("The order '" + id
                            + "' is not in the ledger, which is behind. Send the same request again.");
        });
    }

    List<VoidMapper.Match> matches(VoidMapper.Criteria criteria, long after) {
        return rows.matches(criteria, rows.buyerAt(after), after, BATCH);
    }

    VoidedOrders send(VoidMapper.Criteria criteria, List<VoidMapper.Match> page, boolean dryRun) {
        return orders.voidSome(
                criteria.saleId(),
                new OrdersToVoid(
                        page.stream().map(VoidMapper.Match::orderId).toList(),
                        criteria.request().restock(),
                        dryRun),
                FeignCalls.patiently());
    }
}
