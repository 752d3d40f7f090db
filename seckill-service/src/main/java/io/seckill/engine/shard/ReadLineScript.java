package io.seckill.engine.shard;

import io.seckill.common.wire.sale.LineCounts;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Mono;

/** Counts the waiting line. */
record ReadLineScript(List<String> skus) {
    private static final Lua LUA = Lua.ofLine("read-line");

    public Mono<LineCounts> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, skus).map(reply -> {
            long tickets = reply.number();
            long changes = reply.number();
            long unsent = reply.number();
            Map<String, LineCounts.Item> items = new HashMap<>();
            skus.forEach(sku -> items.put(
                    sku, new LineCounts.Item(reply.number(), reply.number(), reply.number(), reply.number())));
            return new LineCounts(reply.is("DRAWN"), tickets, changes, unsent, items);
        });
    }
}
