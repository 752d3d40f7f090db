package io.seckill.engine.shard;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The scripts of a transfer: give, receive, settle. Each is safe to repeat, so any copy can finish what another began. */
@Component
public record Transfers(RedisStore redis) {
    private static final Lua GIVE = Lua.ofShard("give");
    private static final Lua RECEIVE = Lua.ofShard("receive");
    private static final Lua SETTLE = Lua.ofShard("settle");
    private static final Lua LIST = Lua.ofShard("list-transfers");

    /** There is no transfer if the giver has no units. */
    public Mono<Transfer> give(String id, String sku, long needed, ShardKeys giver, ShardKeys receiver) {
        return redis.run(GIVE, giver, id, sku, needed, receiver.shard())
                .map(reply -> new Transfer(id, sku, reply.number(), giver, receiver))
                .filter(transfer -> transfer.units() > 0);
    }

    Mono<Void> receive(Transfer given) {
        return redis.run(RECEIVE, given.receiver(), given.id(), given.sku(), given.units())
                .then();
    }

    public Mono<Void> settle(Transfer received) {
        return redis.run(SETTLE, received.giver(), received.id()).then();
    }

    public Mono<Void> finishOverdue(LoadedSale sale, Duration age) {
        return Flux.fromIterable(sale.shards())
                .flatMap(giver -> redis.run(LIST, giver, age.toMillis())
                        .flatMapIterable(reply -> reply.rest(() -> new Transfer(
                                reply.text(),
                                reply.text(),
                                reply.number(),
                                giver,
                                sale.shards().get((int) reply.number())))))
                .flatMap(transfer -> receive(transfer).then(settle(transfer)))
                .then();
    }
}
