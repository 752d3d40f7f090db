package io.seckill.engine.shard;

import io.seckill.common.wire.sale.LineCounts;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Reads a sale's state and counts. */
@Component
public record ShardReader(RedisStore redis) {
    public Mono<ShardReadings> read(LoadedSale sale) {
        return read(sale, sale.definition().skus());
    }

    public Mono<ShardReadings> read(LoadedSale sale, List<String> skus) {
        return sale.onEachShard(shard -> new ReadStateScript(skus, 0, 0, 0).run(redis, shard))
                .map(shards -> new ShardReadings(sale, shards));
    }

    /** Also asks each shard for a lease, and for its winners after those that the gateway has. */
    public Mono<ShardReadings> lease(LoadedSale sale, long millis, List<Long> winnersToSkip, int mostWinners) {
        List<String> skus = sale.definition().skus();
        return sale.onEachShard(
                        shard -> new ReadStateScript(skus, millis, winnersToSkip.get(shard.shard()), mostWinners)
                                .run(redis, shard))
                .map(shards -> new ShardReadings(sale, shards));
    }

    public Mono<LineCounts> line(LoadedSale sale) {
        return sale.hasLine()
                ? new ReadLineScript(sale.definition().skus()).run(redis, sale.first())
                : Mono.just(LineCounts.NONE);
    }
}
