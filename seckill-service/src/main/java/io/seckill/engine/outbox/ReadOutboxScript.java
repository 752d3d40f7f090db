package io.seckill.engine.outbox;

import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Measures the outbox. The caller names the oldest order that it has seen there, or gives the empty text. */
public record ReadOutboxScript(String oldestOrderId) {
    private static final Lua LUA = Lua.unguarded("read-outbox");

    public record Size(long purchases, long oldestMillis, String oldestOrderId) {}

    public Mono<Size> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, oldestOrderId)
                .map(reply -> new Size(reply.number(), reply.number(), reply.text()));
    }
}
