package io.seckill.stock.audit;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.ledger.Tickets;
import io.seckill.stock.raffle.DrawValues;
import io.seckill.stock.sale.SaleView;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a sale makes of its stored tickets at one moment. It follows {@code status_of} in {@code line-prelude.lua}. */
record LineView(SaleView sale, Set<String> allPaid, boolean drawn, Optional<DrawValues> entries) {
    /** Without a status, it is all but those who have left. */
    List<Tickets.Kind> kindsOf(ListedTicket.@Nullable Status wanted) {
        return Arrays.stream(TicketChange.State.values())
                .flatMap(state -> Stream.of(new Tickets.Kind(state, false), new Tickets.Kind(state, true)))
                .filter(kind -> wanted == null ? kind.state() != TicketChange.State.LEFT : status(kind) == wanted)
                .toList();
    }

    ListedTicket show(TicketChange ticket) {
        return new ListedTicket(
                ticket.buyerId(),
                status(ticket.state(), ticket.wanted()),
                ticket.sku(),
                ticket.quantity(),
                place(ticket),
                inDraw(ticket),
                ticket.joinedAt(),
                ticket.priceAtJoin(),
                ticket.abandonedTokens(),
                ticket.state() == TicketChange.State.USED ? Ids.orderId(ticket.saleId(), ticket.orderHash()) : null,
                ticket.entryId(),
                ticket.weight(),
                ticket.alternatives(),
                ticket.unitsByRate());
    }

    /** The ledger learns an entry's rank only with its next change. One that had changed before the draw had no part in it. */
    private @Nullable String place(TicketChange ticket) {
        String id = ticket.entryId();
        if (id == null) {
            return drawn ? (inDraw(ticket) ? "draw-" : "late-") + ticket.place().substring(1) : null;
        }
        Entry entry = new Entry(id, ticket.sku(), ticket.quantity(), requireNonNull(ticket.weight()));
        boolean tookPart = ticket.state() == TicketChange.State.WAITING
                || ticket.state() == TicketChange.State.USED
                || ticket.place().startsWith("0");
        return entries.filter(places -> tookPart)
                .map(places -> "draw-" + places.placeOf(entry))
                .orElse(null);
    }

    private static boolean inDraw(TicketChange ticket) {
        return !ticket.place().startsWith("1");
    }

    ListedTicket.Status status(TicketChange.State state, List<String> choices) {
        return status(new Tickets.Kind(state, allPaid.containsAll(choices)));
    }

    private ListedTicket.Status status(Tickets.Kind kind) {
        TicketChange.State state = kind.state();
        if (state == TicketChange.State.WAITING && kind.allPaid()) {
            return ListedTicket.Status.SOLD_OUT;
        }
        boolean ended = switch (state) {
            case WAITING -> sale.state() == SaleState.ENDED || sale.state() == SaleState.CLOSED;
            case ADMITTED -> sale.sale().closes();
            default -> false;
        };
        return ended ? ListedTicket.Status.ENDED : ListedTicket.Status.valueOf(state.name());
    }
}
