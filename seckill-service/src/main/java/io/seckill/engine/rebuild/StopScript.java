package io.seckill.engine.rebuild;

import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Stops a shard until the sale is rebuilt. */
public record StopScript() {
    private static final Lua LUA = Lua.unguarded("stop");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard).then();
    }
}
