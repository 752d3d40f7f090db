package io.seckill.engine.line;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.request.Ids;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.TicketText;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A ticket as the scripts of the line answer it. A read has only an admission to send. */
record TicketState(TicketChange stored, boolean toSend, Ticket shown) {

    static TicketState read(Reply reply, LoadedSale sale, String buyerId) {
        TicketChange stored = TicketText.read(buyerId, reply.text(), sale);
        boolean toSend = !reply.text().isEmpty();
        Ticket.Status status = Ticket.Status.valueOf(reply.text());
        long abandonedTokens = reply.number();
        Long position = reply.numberOrNull();
        Long pollAfterMs = reply.numberOrNull();
        Long expiresAt = reply.numberOrNull();
        Long estimatedWaitSeconds = reply.numberOrNull();
        Map<String, Long> positions = byChoice(stored, reply.text());
        Map<String, Long> numbers = byChoice(stored, reply.text());
        Token token = new Token(stored.sku(), stored.quantity(), stored.orderHash());
        return new TicketState(
                stored,
                toSend,
                new Ticket(
                        status,
                        stored.sku(),
                        stored.quantity(),
                        position,
                        pollAfterMs,
                        expiresAt == null ? null : token.text(sale.definition(), buyerId),
                        expiresAt == null ? null : Instant.ofEpochMilli(expiresAt),
                        status == Ticket.Status.USED ? Ids.orderId(sale.id(), stored.orderHash()) : null,
                        stored.priceAtJoin(),
                        !stored.place().startsWith("1"),
                        abandonedTokens,
                        stored.joinedAt(),
                        estimatedWaitSeconds,
                        stored.entryId(),
                        stored.weight(),
                        stored.shippingFeeAtJoin(),
                        stored.alternatives(),
                        positions,
                        stored.unitsByRate(),
                        ratePrices(stored),
                        numbers,
                        numbers == null ? null : stored.place()));
    }

    private static @Nullable Map<String, Long> byChoice(TicketChange ticket, String numbers) {
        if (numbers.isEmpty()) {
            return null;
        }
        Map<String, Long> named = zip(ticket.wanted(), numbers.split(",", -1));
        named.values().removeIf(number -> number == 0);
        return named;
    }

    private static @Nullable Map<String, Long> ratePrices(TicketChange ticket) {
        Map<String, Integer> rates = ticket.unitsByRate();
        if (rates == null) {
            return null;
        }
        String ofItsChoice =
                requireNonNull(ticket.prices()).split(",", -1)[ticket.wanted().indexOf(ticket.sku())];
        return zip(rates.keySet(), ofItsChoice.split(" ", -1));
    }

    private static Map<String, Long> zip(Collection<String> names, String[] numbers) {
        Map<String, Long> named = new LinkedHashMap<>();
        names.forEach(name -> named.put(name, Long.valueOf(numbers[named.size()])));
        return named;
    }
}
