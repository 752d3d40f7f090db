package io.seckill.engine.rebuild;

import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Stops a shard, and lets only this generation's load write to it. Answers the generation that was open, or 0. */
record StampScript() {
    private static final Lua LUA = Lua.ofShard("stamp");

    public Mono<Long> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard).map(Reply::number);
    }
}
