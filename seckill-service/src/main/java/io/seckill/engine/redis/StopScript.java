package io.seckill.engine.redis;

import reactor.core.publisher.Mono;

/** Stops a shard until the sale is rebuilt. */
public record StopScript() {
    private static final Lua LUA = Lua.ofShard("stop");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard).then();
    }
}
