package io.seckill.engine.shard;

import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Reads a sale's state and counts. */
@Component
public record ShardReader(RedisStore redis) {
    private static final Lua STATE = Lua.ofShard("read-state");
    private static final Lua LINE = Lua.ofLine("read-line");

    public Mono<ShardReadings> read(LoadedSale sale) {
        return read(sale, sale.definition().skus());
    }

    public Mono<ShardReadings> read(LoadedSale sale, List<String> skus) {
        return sale.onEachShard(shard -> redis.run(STATE, shard, 0, 0, 0, skus).map(reply -> state(reply, skus)))
                .map(shards -> new ShardReadings(sale, shards));
    }

    public Mono<List<String>> emptyInFirstShard(LoadedSale sale) {
        List<String> skus = sale.definition().skus();
        return redis.run(STATE, sale.first(), 0, 0, 0, skus)
                .map(reply -> state(reply, skus).items())
                .map(items -> IntStream.range(0, skus.size())
                        .filter(n -> items.get(n).left() == 0)
                        .mapToObj(skus::get)
                        .toList());
    }

    /** Also asks each shard for a lease, and for its winners after those that the gateway has. */
    public Mono<ShardReadings> lease(
            LoadedSale sale, List<String> skus, long millis, List<Long> winnersToSkip, int mostWinners) {
        return sale.onEachShard(
                        shard -> redis.run(STATE, shard, millis, winnersToSkip.get(shard.shard()), mostWinners, skus)
                                .map(reply -> state(reply, skus)))
                .map(shards -> new ShardReadings(sale, shards));
    }

    private static ShardState state(Reply reply, List<String> skus) {
        return new ShardState(
                SaleState.valueOf(reply.text()),
                reply.number(),
                reply.number(),
                reply.number() == 1,
                reply.number(),
                reply.number(),
                reply.number(),
                reply.number(),
                skus.stream()
                        .map(sku -> new ShardState.Item(reply.number(), reply.number(), reply.number(), reply.number()))
                        .toList(),
                reply.rest(() -> (int) reply.number()));
    }

    public Mono<LineCounts> line(LoadedSale sale) {
        if (!sale.hasLine()) {
            return Mono.just(LineCounts.NONE);
        }
        List<String> skus = sale.definition().skus();
        return redis.run(LINE, sale.first(), skus)
                .map(reply -> new LineCounts(
                        reply.is("DRAWN"),
                        reply.number(),
                        reply.number(),
                        reply.number(),
                        reply.number(),
                        reply.each(
                                skus,
                                () -> new LineCounts.Item(
                                        reply.number(), reply.number(), reply.number(), reply.number()))));
    }
}
