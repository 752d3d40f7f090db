package io.seckill.engine.sync;

import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.util.List;
import reactor.core.publisher.Mono;

/** Puts released units on offer again. It covers a range of release numbers, and is given the shard's own of those. */
record ReleaseScript(long after, long upTo, List<NumberedRelease> ofShard) {
    private static final Lua LUA = Lua.ofBuying("credit");

    public Mono<UpdateResult> run(RedisStore redis, ShardKeys shard) {
        List<?> releases = ofShard.stream()
                .map(each -> List.of(each.orderId(), each.buyerId(), each.state()))
                .toList();
        return redis.run(LUA, shard, after, upTo, releases).map(UpdateResult::read);
    }
}
