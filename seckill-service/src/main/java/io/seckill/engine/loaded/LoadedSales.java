package io.seckill.engine.loaded;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.SaleHead;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The sales that are open in Redis, remembered so that a purchase needs no look-up. */
@Component
public class LoadedSales {
    private record Known(SaleHead head, LoadedSale sale) {}

    private final RedisStore redis;
    private final Cache<String, Known> known =
            Caffeine.newBuilder().maximumSize(10_000).build();

    public LoadedSales(RedisStore redis) {
        this.redis = redis;
    }

    /** It may be out of date. Scripts notice an old generation, and take the rules from Redis. */
    public @Nullable LoadedSale remembered(String saleId) {
        Known entry = known.getIfPresent(saleId);
        return entry == null ? null : entry.sale();
    }

    /** The sweeper keeps these up to date, or the comparison with MySQL those that are quiet. */
    public List<LoadedSale> remembered() {
        return known.asMap().values().stream().map(Known::sale).toList();
    }

    /** Empty unless the sale's first shard is open. */
    public Mono<LoadedSale> fresh(String saleId) {
        return redis.head(saleId).mapNotNull(head -> {
            if (!head.isOpen()) {
                known.invalidate(saleId);
                return null;
            }
            Known entry = known.getIfPresent(saleId);
            if (entry == null || !entry.head().equals(head)) {
                SaleDefinition definition = Json.read(requireNonNull(head.definition()), SaleDefinition.class);
                entry = new Known(head, LoadedSale.of(definition, head.generation()));
                known.put(saleId, entry);
            }
            return entry.sale();
        });
    }

    /** The ids of all that Redis lists, in order. */
    public Mono<List<String>> ids() {
        return redis.saleIds().doOnNext(ids -> known.asMap().keySet().retainAll(Set.copyOf(ids)));
    }

    public Flux<LoadedSale> all() {
        return ids().flatMapMany(ids -> fresh(ids, id -> true));
    }

    /** Those that a task has to look at in this run, with any that this copy has not met yet. */
    public Flux<LoadedSale> inTurn(ActiveSales.Turns turns) {
        return ids().flatMapMany(ids -> fresh(ids, turns.next(ids.size()).or(id -> remembered(id) == null)));
    }

    /** One on a node that is away is left out, so that it does not take the others with it. */
    private Flux<LoadedSale> fresh(List<String> ids, Predicate<String> wanted) {
        return Flux.fromIterable(ids)
                .filter(wanted)
                .flatMapSequential(id -> fresh(id).onErrorComplete(ProblemException.class), 16);
    }
}
