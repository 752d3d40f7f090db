package io.seckill.engine.redis;

import io.seckill.common.wire.request.Ids;
import reactor.core.publisher.Mono;

/** Takes the units of some tokens out of a stamped shard. True if there are more tokens. */
public record LoadTokensScript(String saleId, long ticketsLoaded) {
    private static final Lua LUA = Lua.ofLine("load-tokens");

    public Mono<Boolean> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, Ids.orderId(saleId, ""), ticketsLoaded).map(reply -> reply.is("MORE"));
    }
}
