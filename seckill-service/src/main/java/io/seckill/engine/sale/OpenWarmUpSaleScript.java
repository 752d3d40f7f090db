package io.seckill.engine.sale;

import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.loaded.SaleRules;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Opens one of the warm-up's sales, with keys that expire. */
record OpenWarmUpSaleScript(SaleDefinition sale) {
    private static final Lua LUA = Lua.unguarded("stage-warm-up");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        SaleDefinition.Item item = sale.items().get(0);
        return redis.run(
                        LUA, shard, SaleRules.arguments(sale, shard), "left:" + item.sku(), item.stock(), "releases", 0)
                .then();
    }
}
