package io.seckill.engine.shard;

import io.seckill.common.sale.LineCounts;
import io.seckill.common.sale.SaleState;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Reads a sale's state and counts. */
@Component
public class Scanner {
    private static final Script READ_STATE = new Script("read-state");
    private static final Script READ_LINE = Script.ofLine("read-line");
    private static final int FIRST_ITEM = 8;
    private static final int VALUES_PER_ITEM = 4;

    private final Store store;

    public Scanner(Store store) {
        this.store = store;
    }

    public Mono<Scan> scan(LoadedSale sale) {
        return scan(sale, sale.definition().skus());
    }

    Mono<Scan> scan(LoadedSale sale, List<String> skus) {
        return sale.onEachShard(shard -> read(shard, skus, 0, 0, 0)).map(shards -> new Scan(sale, shards));
    }

    /** Also asks each shard for a lease, and for its winners after those that the gateway has. */
    public Mono<Scan> lease(LoadedSale sale, long millis, List<Long> winnersToSkip, int mostWinners) {
        List<String> skus = sale.definition().skus();
        return sale.onEachShard(shard -> read(shard, skus, millis, winnersToSkip.get(shard.shard()), mostWinners))
                .map(shards -> new Scan(sale, shards));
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

    private Mono<ShardState> read(ShardKeys shard, List<String> skus, long leaseMillis, long skip, int most) {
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
