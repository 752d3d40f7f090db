package io.seckill.stock.restore;

import io.seckill.common.plumbing.journal.JournalReader;
import io.seckill.common.plumbing.restore.Replay;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.event.Verdict;
import io.seckill.stock.buyer.Erasures;
import io.seckill.stock.ledger.LedgerRestore;
import io.seckill.stock.ledger.Tickets;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.migration.UntaggedRecords;
import io.seckill.stock.raffle.Draws;
import io.seckill.stock.removal.SaleRemoval;
import io.seckill.stock.sale.Loss;
import io.seckill.stock.sale.Losses;
import io.seckill.stock.sale.Sales;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** The journal comes first, then the sales' verdicts, then what has become of those, and the lines. */
@Component
record StockReplay(
        JournalReader journal,
        UntaggedRecords untagged,
        RecountMapper rows,
        Recount recount,
        Sales sales,
        SaleRemoval removal,
        BuyerLists lists,
        LedgerRestore ledger,
        Tickets tickets,
        Losses losses,
        Erasures erasures,
        Draws draws)
        implements Replay {

    @Override
    public List<Source<?>> sources() {
        return List.of(
                Source.journal(
                        Topics.SALES,
                        journal,
                        BuyerLists.EDIT.repeatedBy(lists::repeat),
                        BuyerLists.UPLOAD.repeatedBy(lists::lose),
                        SaleRemoval.KIND.repeatedBy(this::remove),
                        untagged.reader(this::remove)),
                Source.of(
                        Topics.VERDICTS,
                        null,
                        Verdict.class,
                        batch -> verdicts(batch).values().stream()
                                .anyMatch(ofSale -> !ledger.unknown(ofSale).isEmpty()),
                        batch -> verdicts(batch).forEach(this::takeBackVerdicts)),
                Source.of(
                        Topics.RELEASES,
                        Topics.LEDGER_GROUP,
                        Release.class,
                        batch -> !batch.isEmpty() && ledger.holdsAny(batch),
                        batch -> batch.stream()
                                .collect(Collectors.groupingBy(Release::saleId))
                                .forEach(this::takeBackReleases)),
                Source.of(
                        Topics.TICKETS,
                        Topics.LEDGER_GROUP,
                        TicketChange.class,
                        batch -> ticketChanges(batch).entrySet().stream()
                                .anyMatch(sale -> lacksAnyTicket(sale.getKey(), sale.getValue())),
                        batch -> ticketChanges(batch).forEach(this::takeBackTickets)));
    }

    private void remove(String id) {
        // It gives nothing back to its products, which are counted at the end.
        sales.items(id).forEach(item -> rows.setCounts(id, item.sku(), item.stock(), 0, item.stock()));
        boolean gone = false;
        while (!gone) {
            gone = removal.removeSome(id);
        }
    }

    private void takeBackVerdicts(String saleId, List<Verdict> batch) {
        List<Verdict> unknown = ledger.unknown(batch);
        if (!unknown.isEmpty() && sales.exists(saleId)) {
            rows.setRecounting(saleId, true);
            ledger.store(saleId, unknown);
            sawGenerations(saleId, unknown, verdict -> verdict.purchase().generation());
        } else if (unknown.stream().anyMatch(verdict -> verdict.outcome() == Verdict.Outcome.HELD)) {
            losses.add(saleId, Loss.Kind.UNKNOWN_SALE);
        }
    }

    private void takeBackReleases(String saleId, List<Release> batch) {
        if (ledger.holdsAny(batch)) {
            rows.setRecounting(saleId, true);
            ledger.release(saleId, batch);
        }
    }

    private boolean lacksAnyTicket(String saleId, List<TicketChange> batch) {
        List<TicketChange.Id> ids = batch.stream().map(TicketChange::id).toList();
        return sales.exists(saleId) && tickets.lacksAny(saleId, ids);
    }

    private void takeBackTickets(String saleId, List<TicketChange> batch) {
        tickets.store(saleId, batch);
        sawGenerations(saleId, batch, TicketChange::generation);
    }

    private <T> void sawGenerations(String saleId, List<T> events, ToLongFunction<T> generation) {
        rows.sawGeneration(saleId, events.stream().mapToLong(generation).max().orElseThrow());
    }

    @Override
    public void finish(boolean complete) {
        erasures.resumeTakenBack();
        recount.finish(complete);
        draws.resumeTakenBack();
    }

    private Map<String, List<Verdict>> verdicts(List<Verdict> batch) {
        return unremoved(
                batch,
                verdict -> verdict.purchase().saleId(),
                verdict -> verdict.purchase().generation());
    }

    private Map<String, List<TicketChange>> ticketChanges(List<TicketChange> batch) {
        return unremoved(batch, TicketChange::saleId, TicketChange::generation);
    }

    /** By sale, without the events of test sales that were removed. */
    private <T> Map<String, List<T>> unremoved(
            List<T> events, Function<T, String> saleOf, ToLongFunction<T> generation) {
        Map<String, Long> removed = new HashMap<>();
        return events.stream()
                .filter(event -> generation.applyAsLong(event)
                        > removed.computeIfAbsent(saleOf.apply(event), rows::removedGeneration))
                .collect(Collectors.groupingBy(saleOf));
    }
}
