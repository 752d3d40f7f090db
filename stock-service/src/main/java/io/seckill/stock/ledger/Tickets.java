package io.seckill.stock.ledger;

import io.seckill.common.plumbing.journal.Kind;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.sale.Phase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The waiting lines as MySQL holds them: each buyer's latest ticket. */
@Component
public class Tickets {
    /** {@code allPaid} if that holds for each of the ticket's choices. */
    public record Kind(TicketChange.State state, boolean allPaid) {}

    private final LedgerMapper ledger;
    private final TicketMapper tickets;
    private final TicketCounts counts;

    Tickets(LedgerMapper ledger, TicketMapper tickets, TicketCounts counts) {
        this.counts = counts;
        this.ledger = ledger;
        this.tickets = tickets;
    }

    /** Only a higher version replaces a ticket, so a repeated or late event changes nothing. */
    @Transactional
    public void store(String saleId, List<TicketChange> delivered) {
        LockedSale sale = ledger.lockSale(saleId).orElse(null);
        if (sale == null) {
            return;
        }
        Predicate<String> erased = sale.phase() == Phase.CLOSED
                ? erased(saleId, delivered.stream().map(TicketChange::buyerId))
                : buyerId -> false;
        List<TicketChange> batch = delivered.stream()
                .filter(ticket -> !erased.test(ticket.buyerId()))
                .toList();
        Map<String, TicketChange> latest = find(saleId, batch.stream().map(TicketChange::buyerId));
        Map<String, TicketChange> known = new HashMap<>(latest);
        Map<String, TicketChange> changed = new TreeMap<>();
        long changes = 0;
        boolean stale = false;
        for (TicketChange ticket : batch) {
            TicketChange before = latest.get(ticket.buyerId());
            if (before == null || before.version() < ticket.version()) {
                changes += ticket.version() - (before == null ? 0 : before.version());
                latest.put(ticket.buyerId(), ticket);
                changed.put(ticket.buyerId(), ticket);
                // The newest generation was loaded without it.
                stale |= ticket.generation() < sale.snapshotGeneration();
            } else if (ticket.generation() == sale.snapshotGeneration()) {
                stale |= contradict(before, ticket);
            }
        }
        if (!changed.isEmpty()) {
            tickets.replace(Literal.records(changed.values(), TicketMapper.COLUMNS));
            counts.add(saleId, known, changed.values());
        }
        tickets.count(saleId, latest.size() - known.size(), changes, stale ? sale.snapshotGeneration() : 0);
    }

    /** Only a Redis that has gone back gives one version to two tickets. */
    private static boolean contradict(TicketChange one, TicketChange other) {
        return one.version() == other.version()
                && (one.state() != other.state()
                        || !one.orderHash().equals(other.orderHash())
                        || !one.sku().equals(other.sku()));
    }

    /** Those of the changes that the ledger has, or has a later one of. */
    public Set<TicketChange.Id> stored(String saleId, List<TicketChange.Id> changes) {
        Map<String, TicketChange> latest = find(saleId, changes.stream().map(TicketChange.Id::buyerId));
        return changes.stream()
                .filter(change -> latest.containsKey(change.buyerId())
                        && latest.get(change.buyerId()).version() >= change.version())
                .collect(Collectors.toSet());
    }

    /** True if one of the changes is neither stored, nor of a buyer who was erased. */
    public boolean lacksAny(String saleId, List<TicketChange.Id> changes) {
        Set<TicketChange.Id> stored = stored(saleId, changes);
        Predicate<String> erased = erased(saleId, changes.stream().map(TicketChange.Id::buyerId));
        return changes.stream().anyMatch(change -> !stored.contains(change) && !erased.test(change.buyerId()));
    }

    /** Tells which of these buyers must not come back, of whom there is at least one. Kafka may still have their tickets. */
    private Predicate<String> erased(String saleId, Stream<String> buyerIds) {
        if (tickets.arePruned(saleId)) {
            return buyerId -> true;
        }
        Set<String> hashes = tickets.erased(
                Literal.of(saleId), Literal.list(buyerIds.map(Erasure::hashOf).toList()));
        return buyerId -> hashes.contains(Erasure.hashOf(buyerId));
    }

    public Optional<TicketChange> of(String saleId, String buyerId) {
        return Optional.ofNullable(find(saleId, Stream.of(buyerId)).get(buyerId));
    }

    /** By buyer id. */
    public List<TicketChange> after(String saleId, String buyerId, int most) {
        return tickets.page(saleId, buyerId, most);
    }

    /** The same, for some kinds of ticket, given the SKUs that are all paid for. */
    public List<TicketChange> after(String saleId, String buyerId, List<Kind> kinds, Set<String> allPaid, int most) {
        return kinds.isEmpty()
                ? List.of()
                : tickets.pageOf(
                        Literal.of(saleId),
                        Literal.rows(kinds, kind -> List.of(kind.state(), kind.allPaid())),
                        Literal.list(allPaid.isEmpty() ? Set.of("") : allPaid),
                        Literal.of(buyerId),
                        most);
    }

    public long size(String saleId) {
        return tickets.size(saleId);
    }

    private Map<String, TicketChange> find(String saleId, Stream<String> buyerIds) {
        Set<String> buyers = buyerIds.collect(Collectors.toSet());
        Map<String, TicketChange> found = new HashMap<>();
        if (!buyers.isEmpty()) {
            tickets.find(Literal.of(saleId), Literal.list(buyers))
                    .forEach(ticket -> found.put(ticket.buyerId(), ticket));
        }
        return found;
    }
}
