package io.seckill.engine.shard;

import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Starts a transfer at its giver. There is none if that has no units. */
record GiveScript(String transferId, String sku, long needed, ShardKeys receiver) {
    private static final Lua LUA = Lua.ofShard("give");

    public Mono<Transfer> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, transferId, sku, needed, receiver.shard())
                .map(reply -> new Transfer(transferId, sku, reply.number(), shard, receiver))
                .filter(transfer -> transfer.units() > 0);
    }
}
