package io.seckill.engine.raffle;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import reactor.core.publisher.Mono;

/** Skips some of the tickets that are not among a raffle's sealed entries, which are all ranked. True if there are more. */
record SkipUnrankedScript(long entries) {
    private static final Lua LUA = Lua.ofLiveLine("skip-unranked");

    public Mono<Boolean> run(RedisStore redis, LoadedSale sale) {
        return redis.runOnLine(LUA, sale.first(), entries, sale.definition().skus())
                .map(reply -> reply.is("MORE"));
    }
}
