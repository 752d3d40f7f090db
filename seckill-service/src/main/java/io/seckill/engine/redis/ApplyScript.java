package io.seckill.engine.redis;

import io.seckill.common.wire.sale.SaleDefinition;
import reactor.core.publisher.Mono;

/** Brings a shard up to a version of the sale, unless that cuts more units than it has left. */
public record ApplyScript(SaleDefinition next) {
    private static final Lua LUA = Lua.ofShard("apply");

    public Mono<UpdateResult> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, SaleRules.arguments(next, shard)).map(UpdateResult::read);
    }
}
