package io.seckill.engine.sync;

import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.loaded.SaleRules;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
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
    private static final Lua APPLY = Lua.ofShard("apply");
    private static final Lua FENCE = Lua.ofShard("fence");
    private static final Lua CREDIT = Lua.ofBuying("credit");
    private static final Lua MARK_SOLD = Lua.ofShard("mark-sold");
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
        return sale.onEachShard(
                        shard -> afterLeases(redis.run(APPLY, shard, SaleRules.arguments(next, shard)), MOST_WAITS))
                .map(done -> !done.contains(false));
    }

    /** Keeps a shard that is not selling from starting to, until it has the version after this one. */
    public Mono<Void> fence(LoadedSale sale, long version) {
        return sale.onEachShard(shard -> redis.run(FENCE, shard, version)).then();
    }

    /** The releases are consecutive, and there is at least one. */
    public Mono<Void> release(LoadedSale sale, List<NumberedRelease> releases) {
        long after = releases.get(0).number() - 1;
        long upTo = releases.get(releases.size() - 1).number();
        Map<ShardKeys, List<List<?>>> byShard = releases.stream()
                .collect(Collectors.groupingBy(
                        each -> sale.home(each.buyerId(), each.orderId()),
                        Collectors.mapping(
                                each -> List.of(each.orderId(), each.buyerId(), each.state()), Collectors.toList())));
        return sale.onEachShard(shard -> afterLeases(
                        redis.run(CREDIT, shard, after, upTo, byShard.getOrDefault(shard, List.of())), MOST_WAITS))
                .then();
    }

    /** Notes the units that are paid for. {@code releases} is the sale's release number from before they were counted. */
    public Mono<Void> markSold(LoadedSale sale, long releases, Map<String, Long> soldBySku) {
        List<?> items = sale.definition().skus().stream()
                .map(sku -> List.of(sku, soldBySku.getOrDefault(sku, 0L)))
                .toList();
        return redis.run(MARK_SOLD, sale.first(), releases, items).then();
    }

    /** False if the shard refuses the change. */
    private static Mono<Boolean> afterLeases(Mono<Reply> script, int waits) {
        return script.flatMap(reply -> {
            if (!reply.is("WAIT")) {
                return Mono.just(reply.is("DONE"));
            }
            if (waits == 0) {
                throw Code.UNAVAILABLE.exception(
                        "Gateways still hold leases on the sale. Send the same request again.");
            }
            return Mono.delay(Duration.ofMillis(Math.min(reply.number(), Lease.LONGEST_MILLIS)))
                    .then(afterLeases(script, waits - 1));
        });
    }
}
