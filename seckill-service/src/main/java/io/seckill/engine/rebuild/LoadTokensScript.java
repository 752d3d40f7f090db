package io.seckill.engine.rebuild;

import io.seckill.common.wire.request.Ids;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Takes the units of some tokens out of a stamped shard. True if there are more tokens. */
record LoadTokensScript(String saleId, long ticketsLoaded) {
    private static final Lua LUA = Lua.ofLine("load-tokens");

    public Mono<Boolean> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, Ids.orderId(saleId, ""), ticketsLoaded).map(reply -> reply.is("MORE"));
    }
}
