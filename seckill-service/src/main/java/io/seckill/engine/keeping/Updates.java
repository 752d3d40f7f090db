package io.seckill.engine.keeping;

import io.seckill.common.ledger.Credit;
import io.seckill.common.problem.Code;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.Reply;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.Store;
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
public class Updates {
    /** How long a gateway may rely on a lease. */
    public static final Duration LEASE = Duration.ofSeconds(1);

    private static final Script APPLY = new Script("apply");
    private static final Script FENCE = new Script("fence");
    private static final Script CREDIT = new Script("credit");
    private static final Script MARK_SOLD = Script.ofLine("mark-sold");
    private static final int MOST_WAITS = 3;

    private final Store store;

    public Updates(Store store) {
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
                    List<String> arguments = Terms.of(next, shard);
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
    public Mono<Void> credit(LoadedSale sale, List<Credit> credits) {
        Map<ShardKeys, List<Credit>> byShard =
                credits.stream().collect(Collectors.groupingBy(credit -> sale.home(credit.buyerId())));
        return sale.onEachShard(shard -> {
                    List<String> arguments = new ArrayList<>(List.of(
                            Long.toString(credits.get(0).number() - 1),
                            Long.toString(credits.get(credits.size() - 1).number())));
                    byShard.getOrDefault(shard, List.of())
                            .forEach(credit -> arguments.addAll(List.of(
                                    credit.orderId(),
                                    credit.buyerId(),
                                    credit.state().name())));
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

    private Mono<Reply> patiently(Script script, ShardKeys shard, List<String> arguments, int waits) {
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
