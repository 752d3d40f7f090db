package io.seckill.engine.line;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.Lease;
import io.seckill.engine.redis.EligibilityResult;
import io.seckill.engine.redis.Hmac;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The scripts of a sale's waiting line. */
@Component
public class Line {
    private static final Lua JOIN = Lua.ofLine("join");
    private static final Lua READ = Lua.ofLine("read-ticket");
    private static final Lua LEAVE = Lua.ofLine("leave");
    private static final Lua ADVANCE = Lua.ofLine("advance");
    private static final int DRAW_BYTES = 8;

    private final RedisStore store;

    public Line(RedisStore store) {
        this.store = store;
    }

    /** Fails with the problem if the buyer is refused. */
    public Mono<Ticket> join(LoadedSale sale, String buyerId, String sku, int quantity, EligibilityResult eligible) {
        // An order id needs to be unique, and no secret: the token that names it is signed.
        byte[] order = new byte[Ids.ORDER_HASH_CHARS / 2];
        ThreadLocalRandom.current().nextBytes(order);
        List<String> arguments = new ArrayList<>(List.of(
                buyerId,
                sku,
                Integer.toString(quantity),
                Hmac.hex(requireNonNull(sale.definition().line()).drawSeed(), buyerId, DRAW_BYTES),
                HexFormat.of().formatHex(order),
                Integer.toString(Lease.fingerprint(buyerId))));
        arguments.addAll(eligible.arguments());
        arguments.add(Integer.toString(Limits.IN_LINE));
        return store.run(JOIN, sale.home(buyerId), arguments).map(reply -> {
            if (!reply.word().equals("TICKET")) {
                throw new ProblemException(eligible.explain(reply));
            }
            return Ticket.of(sale.definition(), buyerId, reply);
        });
    }

    public Mono<Ticket> ticket(LoadedSale sale, String buyerId) {
        return store.run(READ, sale.home(buyerId), List.of(buyerId))
                .filter(reply -> reply.word().equals("TICKET"))
                .map(reply -> Ticket.of(sale.definition(), buyerId, reply));
    }

    Mono<Void> leave(LoadedSale sale, String buyerId) {
        return store.run(LEAVE, sale.home(buyerId), List.of(buyerId)).then();
    }

    /** Ends when the line has stopped moving, or has had its turn. */
    public Mono<Void> advance(LoadedSale sale) {
        return store.run(ADVANCE, sale.shards().get(0), sale.definition().skus())
                .repeat(100)
                .takeUntil(reply -> reply.word().equals("DONE"))
                .then();
    }
}
