package io.seckill.engine.sync;

import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.SaleRules;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Changes a sale that is open in Redis. Whatever allows more than before first waits out the gateways' leases. */
@Component
public class SaleUpdates {
    /** How long a gateway may rely on a lease. */
    public static final Duration LEASE = Duration.ofSeconds(1);

    private static final Lua APPLY = new Lua("apply");
    private static final Lua FENCE = new Lua("fence");
    private static final Lua CREDIT = new Lua("credit");
    private static final Lua MARK_SOLD = Lua.ofLine("mark-sold");
    private static final int MOST_WAITS = 3;

    private final RedisStore store;

    public SaleUpdates(RedisStore store) {
        this.store = store;
    }

    /** False if only a rebuild can do it: shards do not keep their shares, so a cut cannot be divided among them. */
    public Mono<Boolean> apply(LoadedSale sale, SaleDefinition next) {
        List<SaleDefinition.Item> before = sale.definition().items();
        if (sale.shards().size() > 1
                && next.version() > sale.definition().version()
                && IntStream.range(0, before.size())
                        .anyMatch(
                                i -> next.items().get(i).stock() < before.get(i).stock())) {
            return Mono.just(false);
        }
        return sale.onEachShard(shard -> {
                    List<String> arguments = SaleRules.of(next, shard);
                    next.items()
                            .forEach(item -> arguments.addAll(List.of(
                                    item.sku(),
                                    Long.toString(sale.share(item.stock(), shard)),
                                    Long.toString(item.price()))));
                    return patiently(APPLY, shard, arguments, MOST_WAITS);
                })
                .map(replies -> replies.stream().allMatch(reply -> reply.word().equals("DONE")));
    }

    public Mono<Void> fence(LoadedSale sale, long version) {
        return sale.onEachShard(shard -> store.run(FENCE, shard, List.of(Long.toString(version))))
                .then();
    }

    /** The credits are consecutive, and there is at least one. */
    public Mono<Void> release(LoadedSale sale, List<NumberedRelease> releases) {
        Map<ShardKeys, List<NumberedRelease>> byShard =
                releases.stream().collect(Collectors.groupingBy(release -> sale.home(release.buyerId())));
        return sale.onEachShard(shard -> {
                    List<String> arguments = new ArrayList<>(List.of(
                            Long.toString(releases.get(0).number() - 1),
                            Long.toString(releases.get(releases.size() - 1).number())));
                    byShard.getOrDefault(shard, List.of())
                            .forEach(release -> arguments.addAll(List.of(
                                    release.orderId(),
                                    release.buyerId(),
                                    release.state().name())));
                    return patiently(CREDIT, shard, arguments, MOST_WAITS);
                })
                .then();
    }

    /** {@code releases} is the sale's release number from before the units were counted. */
    public Mono<Void> markSold(LoadedSale sale, long releases, Map<String, Long> soldBySku) {
        List<String> arguments = new ArrayList<>(List.of(Long.toString(releases)));
        sale.definition()
                .skus()
                .forEach(sku -> arguments.addAll(
                        List.of(sku, soldBySku.getOrDefault(sku, 0L).toString())));
        return store.run(MARK_SOLD, sale.shards().get(0), arguments).then();
    }

    private Mono<Reply> patiently(Lua script, ShardKeys shard, List<String> arguments, int waits) {
        return store.run(script, shard, arguments).flatMap(reply -> {
            if (!reply.word().equals("WAIT")) {
                return Mono.just(reply);
            }
            return waits == 0
                    ? Mono.error(Code.UNAVAILABLE.exception(
                            "Gateways still hold leases on the sale. Send the same request again."))
                    : Mono.delay(Duration.ofMillis(Math.min(reply.number(0), LEASE.toMillis())))
                            .then(patiently(script, shard, arguments, waits - 1));
        });
    }
}
