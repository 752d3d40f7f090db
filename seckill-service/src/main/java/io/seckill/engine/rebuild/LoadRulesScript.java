package io.seckill.engine.rebuild;

import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.loaded.SaleRules;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.util.Collections;
import java.util.List;
import reactor.core.publisher.Mono;

/** Gives a stamped shard the sale's rules, and its share of the units that are left. */
record LoadRulesScript(Snapshot snapshot) {
    private static final Lua LUA = Lua.ofShard("load");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        List<String> fields = SaleRules.arguments(snapshot.sale(), shard);
        snapshot.balance()
                .left()
                .forEach((sku, left) -> Collections.addAll(
                        fields, "left:" + sku, Long.toString(SaleRules.share(left, snapshot.sale(), shard))));
        return redis.run(LUA, shard, fields, "releases", snapshot.balance().releases())
                .then();
    }
}
