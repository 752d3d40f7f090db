package io.seckill.engine.sale;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Opens one of the warm-up's sales, with keys that expire. */
record OpenWarmUpSaleScript(SaleDefinition sale) {
    private static final Lua LUA = Lua.ofShard("stage-warm-up");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        SaleDefinition.Item item = sale.items().get(0);
        return redis.run(LUA, shard, Json.text(sale), item.sku(), item.stock()).then();
    }
}
