package io.seckill.engine.shard;

import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import reactor.core.publisher.Mono;

/** Takes in a transfer's units at its receiver, once. */
record ReceiveScript(Transfer transfer) {
    private static final Lua LUA = Lua.ofShard("receive");

    public Mono<Void> run(RedisStore redis) {
        return redis.run(LUA, transfer.receiver(), transfer.id(), transfer.sku(), transfer.units())
                .then();
    }
}
