package io.seckill.engine.shard;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.Transfer;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The steps of a transfer: give, receive, settle. Each is safe to repeat, so any copy can finish what another began. */
@Component
public class Transfers {
    private static final Lua GIVE = new Lua("give");
    private static final Lua RECEIVE = new Lua("receive");
    private static final Lua SETTLE = new Lua("settle");
    private static final Lua LIST = new Lua("list-transfers");

    private final RedisStore store;

    public Transfers(RedisStore store) {
        this.store = store;
    }

    /** Empty if the giver has none. */
    Mono<Transfer> give(String id, String sku, long needed, ShardKeys giver, ShardKeys receiver) {
        return store.run(GIVE, giver, List.of(id, sku, Long.toString(needed), Integer.toString(receiver.shard())))
                .map(reply -> new Transfer(id, sku, reply.number(0), giver, receiver))
                .filter(transfer -> transfer.units() > 0);
    }

    Mono<Void> settle(Transfer received) {
        return store.run(SETTLE, received.giver(), List.of(received.id())).then();
    }

    public Mono<Void> finishOverdue(LoadedSale sale, Duration age) {
        return Flux.fromIterable(sale.shards())
                .flatMap(giver -> store.run(LIST, giver, List.of(Long.toString(age.toMillis())))
                        .flatMapMany(reply -> Flux.range(0, reply.values().size() / 4)
                                .map(n -> new Transfer(
                                        reply.value(4 * n),
                                        reply.value(4 * n + 1),
                                        reply.number(4 * n + 2),
                                        giver,
                                        sale.shards().get((int) reply.number(4 * n + 3))))))
                .flatMap(transfer -> store.run(
                                RECEIVE,
                                transfer.receiver(),
                                List.of(transfer.id(), transfer.sku(), Long.toString(transfer.units())))
                        .then(settle(transfer)))
                .then();
    }
}
