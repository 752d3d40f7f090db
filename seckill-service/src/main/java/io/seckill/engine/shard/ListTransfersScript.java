package io.seckill.engine.shard;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import java.util.List;
import reactor.core.publisher.Mono;

/** Lists the transfers out of a shard that are this old, and not settled. */
record ListTransfersScript(Duration age) {
    private static final Lua LUA = Lua.ofShard("list-transfers");

    public Mono<List<Transfer>> run(RedisStore redis, LoadedSale sale, ShardKeys shard) {
        return redis.run(LUA, shard, age.toMillis())
                .map(reply -> reply.rest(() -> new Transfer(
                        reply.text(),
                        reply.text(),
                        reply.number(),
                        shard,
                        sale.shards().get((int) reply.number()))));
    }
}
