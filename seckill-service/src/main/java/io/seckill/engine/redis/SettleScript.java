package io.seckill.engine.redis;

import reactor.core.publisher.Mono;

/** Ends a transfer at its giver, once the receiver has the units. */
public record SettleScript(Transfer transfer) {
    private static final Lua LUA = Lua.ofShard("settle");

    public Mono<Void> run(RedisStore redis) {
        return redis.run(LUA, transfer.giver(), transfer.id()).then();
    }
}
