package io.seckill.engine.shard;

import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import reactor.core.publisher.Mono;

/** Ends a transfer at its giver, once the receiver has the units. */
record SettleScript(Transfer transfer) {
    private static final Lua LUA = Lua.ofShard("settle");

    public Mono<Void> run(RedisStore redis) {
        return redis.run(LUA, transfer.giver(), transfer.id()).then();
    }
}
