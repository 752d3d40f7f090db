package io.seckill.engine.sync;

import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.loaded.SaleRules;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Brings a shard up to a version of the sale, unless that cuts more units than it has left. */
record ApplyScript(SaleDefinition next) {
    private static final Lua LUA = Lua.ofShard("apply");

    public Mono<UpdateResult> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, SaleRules.arguments(next, shard)).map(UpdateResult::read);
    }
}
