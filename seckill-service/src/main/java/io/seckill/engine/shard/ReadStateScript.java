package io.seckill.engine.shard;

import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.util.ArrayList;
import java.util.List;
import reactor.core.publisher.Mono;

/** Reads a shard's state and counts. With milliseconds above 0 it also gives a lease. */
record ReadStateScript(List<String> skus, long leaseMillis, long winnersToSkip, int mostWinners) {
    private static final Lua LUA = Lua.ofShard("read-state");

    public Mono<ShardState> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, leaseMillis, winnersToSkip, mostWinners, skus)
                .map(reply -> {
                    SaleState state = SaleState.valueOf(reply.text());
                    long leased = reply.number();
                    long version = reply.number();
                    boolean fenced = reply.number() == 1;
                    long releases = reply.number();
                    long purchases = reply.number();
                    long unsent = reply.number();
                    long winners = reply.number();
                    List<ShardState.Item> items = new ArrayList<>();
                    skus.forEach(sku -> items.add(
                            new ShardState.Item(reply.number(), reply.number(), reply.number(), reply.number())));
                    List<Integer> fingerprints = reply.rest(() -> (int) reply.number());
                    return new ShardState(
                            state, leased, version, fenced, releases, purchases, unsent, winners, items, fingerprints);
                });
    }
}
