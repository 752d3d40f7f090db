package io.seckill.engine.redis;

import reactor.core.publisher.Mono;

/** Takes a buyer out of the line. */
public record LeaveScript(String buyerId) {
    private static final Lua LUA = Lua.ofLine("leave");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, buyerId).then();
    }
}
