package io.seckill.engine.redis;

import reactor.core.publisher.Mono;

/** Keeps a shard that is not selling from starting to, until it has the version after this one. */
public record FenceScript(long version) {
    private static final Lua LUA = Lua.ofShard("fence");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, version).then();
    }
}
