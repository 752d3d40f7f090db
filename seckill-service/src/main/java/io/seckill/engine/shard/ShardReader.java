package io.seckill.engine.shard;

import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.ShardState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Reads a sale's state and counts. */
@Component
public class ShardReader {
    private static final Lua READ_STATE = new Lua("read-state");
    private static final Lua READ_LINE = Lua.ofLine("read-line");
    private static final int FIRST_ITEM = 8;
    private static final int VALUES_PER_ITEM = 4;

    private final RedisStore store;

    public ShardReader(RedisStore store) {
        this.store = store;
    }

    public Mono<ShardReadings> read(LoadedSale sale) {
        return read(sale, sale.definition().skus());
    }

    Mono<ShardReadings> read(LoadedSale sale, List<String> skus) {
        return sale.onEachShard(shard -> readShard(shard, skus, 0, 0, 0))
                .map(shards -> new ShardReadings(sale, shards));
    }

    /** Also asks each shard for a lease, and for its winners after those that the gateway has. */
    public Mono<ShardReadings> lease(LoadedSale sale, long millis, List<Long> winnersToSkip, int mostWinners) {
        List<String> skus = sale.definition().skus();
        return sale.onEachShard(shard -> readShard(shard, skus, millis, winnersToSkip.get(shard.shard()), mostWinners))
                .map(shards -> new ShardReadings(sale, shards));
    }

    public Mono<LineCounts> line(LoadedSale sale) {
        List<String> skus = sale.definition().skus();
        return sale.definition().line() == null
                ? Mono.just(LineCounts.NONE)
                : store.run(READ_LINE, sale.shards().get(0), skus)
                        .map(reply -> new LineCounts(
                                reply.word().equals("DRAWN"),
                                IntStream.range(0, skus.size())
                                        .boxed()
                                        .collect(Collectors.toMap(
                                                skus::get,
                                                i -> new LineCounts.Item(
                                                        reply.number(4 * i),
                                                        reply.number(4 * i + 1),
                                                        reply.number(4 * i + 2),
                                                        reply.number(4 * i + 3))))));
    }

    private Mono<ShardState> readShard(ShardKeys shard, List<String> skus, long leaseMillis, long skip, int most) {
        List<String> arguments =
                new ArrayList<>(List.of(Long.toString(leaseMillis), Long.toString(skip), Integer.toString(most)));
        arguments.addAll(skus);
        return store.run(READ_STATE, shard, arguments).map(reply -> {
            int end = FIRST_ITEM + VALUES_PER_ITEM * skus.size();
            List<ShardState.Item> items = new ArrayList<>();
            for (int i = FIRST_ITEM; i < end; i += VALUES_PER_ITEM) {
                items.add(new ShardState.Item(
                        reply.number(i), reply.number(i + 1), reply.number(i + 2), reply.number(i + 3)));
            }
            return new ShardState(
                    SaleState.valueOf(reply.value(0)),
                    reply.number(1),
                    reply.number(2),
                    reply.number(3) == 1,
                    reply.number(4),
                    reply.number(5),
                    reply.number(6),
                    reply.number(7),
                    items,
                    reply.values().stream().skip(end).map(Integer::valueOf).toList());
        });
    }
}
