package io.seckill.engine.sync;

import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Keeps a shard that is not selling from starting to, until it has the version after this one. */
public record FenceScript(long version) {
    private static final Lua LUA = Lua.ofShard("fence");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, version).then();
    }
}
