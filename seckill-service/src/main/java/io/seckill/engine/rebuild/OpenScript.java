package io.seckill.engine.rebuild;

import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Lets a loaded shard sell, if it still has as many purchases as it was given. */
record OpenScript(long purchases) {
    private static final Lua LUA = Lua.ofShard("open");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, purchases).then();
    }
}
