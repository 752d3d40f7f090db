package io.seckill.engine.sync;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Mono;

/** Notes the units that are paid for. {@code releases} is the sale's release number from before they were counted. */
record MarkSoldScript(long releases, Map<String, Long> soldBySku) {
    private static final Lua LUA = Lua.ofLine("mark-sold");

    public Mono<Void> run(RedisStore redis, LoadedSale sale, ShardKeys shard) {
        List<?> items = sale.definition().skus().stream()
                .map(sku -> List.of(sku, soldBySku.getOrDefault(sku, 0L)))
                .toList();
        return redis.run(LUA, shard, releases, items).then();
    }
}
