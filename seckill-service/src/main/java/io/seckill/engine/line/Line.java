package io.seckill.engine.line;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.outbox.TicketPublisher;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** What a buyer does in a sale's waiting line. A change is confirmed only once Kafka has it. */
@Component
record Line(RedisStore redis, TicketPublisher publisher) {
    private static final int DRAW_BYTES = 8;
    private static final Problem UNSENT =
            Code.UNAVAILABLE.problem("Kafka has not acknowledged the ticket yet. Send the same request again.");

    /** Fails with the problem if the buyer is refused. */
    Mono<Ticket> join(LoadedSale sale, String buyerId, JoinRequest request, EligibilityResult eligible) {
        // An order id needs to be unique, and no secret: the token that names it is signed.
        byte[] order = new byte[Ids.ORDER_HASH_CHARS / 2];
        ThreadLocalRandom.current().nextBytes(order);
        String orderHash = HexFormat.of().formatHex(order);
        SaleDefinition definition = sale.definition();
        String drawValue = Hmac.hex(requireNonNull(definition.line()).drawSeed(), buyerId, DRAW_BYTES);
        JoinScript.NewEntry entry = definition.raffle() == null
                ? null
                : new JoinScript.NewEntry(
                        Hmac.hex(definition.orderKey(), "\nentry\n" + orderHash, Ids.ENTRY_ID_BYTES),
                        request.metadata(),
                        request.expected());
        return new JoinScript(
                        buyerId,
                        request.item().skuIn(definition),
                        request.item().units(),
                        drawValue,
                        orderHash,
                        eligible,
                        entry)
                .run(redis, sale)
                .delayUntil(state -> requireSent(sale, state.unsent()))
                .map(state -> Ticket.of(sale.definition(), buyerId, state));
    }

    /** A token waits for Kafka too. But its time is running, so it is handed out even if Kafka does not answer. */
    Mono<Ticket> ticket(LoadedSale sale, String buyerId, BuyerRisk risk) {
        if (!sale.hasLine()) {
            return Mono.empty();
        }
        return new ReadTicketScript(buyerId, risk == BuyerRisk.BLOCKED)
                .run(redis, sale)
                .delayUntil(state -> state.unsent() != null && state.unsent().state() == TicketChange.State.ADMITTED
                        ? publisher.send(sale.first(), state.unsent(), null)
                        : Mono.empty())
                .map(state -> Ticket.of(sale.definition(), buyerId, state));
    }

    Mono<Void> leave(LoadedSale sale, String buyerId) {
        return sale.hasLine()
                ? new LeaveScript(buyerId).run(redis, sale).flatMap(unsent -> requireSent(sale, unsent))
                : Mono.empty();
    }

    private Mono<Void> requireSent(LoadedSale sale, @Nullable TicketChange unsent) {
        return unsent == null
                ? Mono.empty()
                : publisher
                        .send(sale.first(), unsent, null)
                        .flatMap(sent -> sent ? Mono.empty() : Mono.error(UNSENT.exception()));
    }
}
