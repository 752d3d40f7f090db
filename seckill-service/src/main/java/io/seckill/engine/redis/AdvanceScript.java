package io.seckill.engine.redis;

import java.util.List;
import reactor.core.publisher.Mono;

/** Takes back due tokens, and admits a bounded number of buyers. True if there is more to do. */
public record AdvanceScript(List<String> skus) {
    private static final Lua LUA = Lua.ofLine("advance");

    public Mono<Boolean> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, skus).map(reply -> reply.is("MORE"));
    }
}
