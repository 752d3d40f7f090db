package io.seckill.engine.line;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.outbox.TicketPublisher;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.sale.RequestedOrder;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** What a buyer does in a sale's waiting line. A change is confirmed only once Kafka has it. */
@Component
record Line(RedisStore redis, TicketPublisher publisher) {
    private static final Problem UNSENT =
            Code.UNAVAILABLE.problem("Kafka has not acknowledged the ticket yet. Send the same request again.");

    /** Fails with the problem if the buyer is refused. */
    Mono<Ticket> join(LoadedSale sale, String buyerId, RequestedOrder request, EligibilityResult eligible) {
        return new JoinScript(buyerId, request, eligible)
                .run(redis, sale)
                .delayUntil(state -> state.toSend() ? requireSent(sale, state.stored()) : Mono.empty())
                .map(TicketState::shown);
    }

    /** A token waits for Kafka too. But its time is running, so it is handed out even if Kafka does not answer. */
    Mono<Ticket> ticket(LoadedSale sale, String buyerId, BuyerRisk risk) {
        if (!sale.hasLine()) {
            return Mono.empty();
        }
        return new ReadTicketScript(buyerId, risk == BuyerRisk.BLOCKED)
                .run(redis, sale)
                .delayUntil(state -> state.toSend() ? publisher.send(sale.first(), state.stored(), null) : Mono.empty())
                .map(TicketState::shown);
    }

    Mono<Void> leave(LoadedSale sale, String buyerId) {
        return sale.hasLine()
                ? new LeaveScript(buyerId).run(redis, sale).flatMap(unsent -> requireSent(sale, unsent))
                : Mono.empty();
    }

    private Mono<Void> requireSent(LoadedSale sale, TicketChange unsent) {
        return publisher
                .send(sale.first(), unsent, null)
                .flatMap(sent -> sent ? Mono.empty() : Mono.error(UNSENT.exception()));
    }
}
