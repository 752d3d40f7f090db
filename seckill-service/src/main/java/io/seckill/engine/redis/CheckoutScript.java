package io.seckill.engine.redis;

import reactor.core.publisher.Mono;

/** Spends a token on a purchase. It takes and answers what a purchase does. */
public record CheckoutScript(PurchaseScript purchase) {
    private static final Lua LUA = Lua.ofLiveLine("checkout");

    public Mono<Decision> run(RedisStore redis, LoadedSale sale, ShardKeys shard) {
        return redis.runOnLine(LUA, shard, purchase.arguments(sale))
                .map(reply -> purchase.decision(reply, sale, shard));
    }
}
