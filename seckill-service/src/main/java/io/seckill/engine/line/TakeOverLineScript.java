package io.seckill.engine.line;

import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Puts some of the tickets that Kafka has never had into the outbox.  */
record TakeOverLineScript() {
    private static final Lua LUA = Lua.ofLine("take-over-line");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard).then();
    }
}
