package io.seckill.engine.redis;

import reactor.core.publisher.Mono;

/** Stops a shard, and lets only this generation's load write to it. Answers the generation that was open, or 0. */
public record StampScript() {
    private static final Lua LUA = Lua.ofShard("stamp");

    public Mono<Long> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard).map(Reply::number);
    }
}
