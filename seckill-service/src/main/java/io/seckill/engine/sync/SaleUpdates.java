package io.seckill.engine.sync;

import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Changes a sale that is open in Redis. Whatever allows more than before first waits out the gateways' leases. */
@Component
public record SaleUpdates(RedisStore redis) {
    private static final int MOST_WAITS = 3;

    /** False if only a rebuild can do it: shards do not keep their shares, so a cut cannot be divided among them.
     * And every copy must learn at once that an item was added or removed. */
    public Mono<Boolean> apply(LoadedSale sale, SaleDefinition next) {
        List<SaleDefinition.Item> before = sale.definition().items();
        if (next.version() > sale.definition().version()
                && (!next.skus().equals(sale.definition().skus())
                        || (sale.shards().size() > 1
                                && IntStream.range(0, before.size())
                                        .anyMatch(i -> next.items().get(i).stock()
                                                < before.get(i).stock())))) {
            return Mono.just(false);
        }
        return sale.onEachShard(shard -> afterLeases(new ApplyScript(next).run(redis, shard), MOST_WAITS))
                .map(results -> results.stream().allMatch(UpdateResult::done));
    }

    public Mono<Void> fence(LoadedSale sale, long version) {
        return sale.onEachShard(shard -> new FenceScript(version).run(redis, shard))
                .then();
    }

    /** The releases are consecutive, and there is at least one. */
    public Mono<Void> release(LoadedSale sale, List<NumberedRelease> releases) {
        long after = releases.get(0).number() - 1;
        long upTo = releases.get(releases.size() - 1).number();
        Map<ShardKeys, List<NumberedRelease>> byShard = releases.stream()
                .collect(Collectors.groupingBy(release -> sale.home(release.buyerId(), release.orderId())));
        return sale.onEachShard(shard -> afterLeases(
                        new ReleaseScript(after, upTo, byShard.getOrDefault(shard, List.of())).run(redis, shard),
                        MOST_WAITS))
                .then();
    }

    public Mono<Void> markSold(LoadedSale sale, long releases, Map<String, Long> soldBySku) {
        return new MarkSoldScript(releases, soldBySku).run(redis, sale, sale.first());
    }

    private static Mono<UpdateResult> afterLeases(Mono<UpdateResult> script, int waits) {
        return script.flatMap(result -> {
            if (result.waitMillis() == 0) {
                return Mono.just(result);
            }
            if (waits == 0) {
                throw Code.UNAVAILABLE.exception(
                        "Gateways still hold leases on the sale. Send the same request again.");
            }
            return Mono.delay(Duration.ofMillis(Math.min(result.waitMillis(), Lease.LONGEST_MILLIS)))
                    .then(afterLeases(script, waits - 1));
        });
    }
}
