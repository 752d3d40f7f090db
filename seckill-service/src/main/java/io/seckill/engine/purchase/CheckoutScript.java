package io.seckill.engine.purchase;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Spends a token on a purchase. It takes and answers what a purchase does. */
record CheckoutScript(PurchaseScript purchase) {
    private static final Lua LUA = Lua.ofLiveLine("checkout");

    public Mono<Decision> run(RedisStore redis, LoadedSale sale, ShardKeys shard) {
        return redis.runOnLine(LUA, shard, purchase.arguments(sale))
                .map(reply -> purchase.decision(reply, sale, shard));
    }
}
