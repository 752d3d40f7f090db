package io.seckill.engine.line;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.wire.request.Ids;
import io.seckill.engine.redis.AdvanceScript;
import io.seckill.engine.redis.EligibilityResult;
import io.seckill.engine.redis.JoinScript;
import io.seckill.engine.redis.LeaveScript;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ReadTicketScript;
import io.seckill.engine.redis.RedisStore;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** A sale's waiting line. */
@Component
record Line(RedisStore redis) {
    private static final int DRAW_BYTES = 8;

    /** Fails with the problem if the buyer is refused. */
    Mono<Ticket> join(LoadedSale sale, String buyerId, String sku, int quantity, EligibilityResult eligible) {
        // An order id needs to be unique, and no secret: the token that names it is signed.
        byte[] order = new byte[Ids.ORDER_HASH_CHARS / 2];
        ThreadLocalRandom.current().nextBytes(order);
        String drawValue = Hmac.hex(requireNonNull(sale.definition().line()).drawSeed(), buyerId, DRAW_BYTES);
        return new JoinScript(buyerId, sku, quantity, drawValue, HexFormat.of().formatHex(order), eligible)
                .run(redis, sale.home(buyerId))
                .map(state -> Ticket.of(sale.definition(), buyerId, state));
    }

    Mono<Ticket> ticket(LoadedSale sale, String buyerId) {
        return sale.hasLine()
                ? new ReadTicketScript(buyerId)
                        .run(redis, sale.home(buyerId))
                        .map(state -> Ticket.of(sale.definition(), buyerId, state))
                : Mono.empty();
    }

    Mono<Void> leave(LoadedSale sale, String buyerId) {
        return sale.hasLine() ? new LeaveScript(buyerId).run(redis, sale.home(buyerId)) : Mono.empty();
    }

    /** Ends when the line has stopped moving, or has had its turn. */
    Mono<Void> advance(LoadedSale sale) {
        return new AdvanceScript(sale.definition().skus())
                .run(redis, sale.first())
                .repeat(100)
                .takeWhile(more -> more)
                .then();
    }
}
