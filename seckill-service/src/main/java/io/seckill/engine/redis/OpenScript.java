package io.seckill.engine.redis;

import reactor.core.publisher.Mono;

/** Lets a loaded shard sell, if it still has as many purchases as it was given. */
public record OpenScript(long purchases) {
    private static final Lua LUA = Lua.ofShard("open");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, purchases).then();
    }
}
