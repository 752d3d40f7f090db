package io.seckill.engine.purchase;

import io.seckill.common.wire.problem.Code;
import io.seckill.engine.eligibility.ScriptRefusals;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.shard.ShardReader;
import io.seckill.engine.shard.ShardReadings;
import io.seckill.engine.shard.Transfers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Finds units in other shards for a buyer whose own has too few, or proves that the whole sale has too few. */
@Component
class UnitGatherer {
    private static final Duration PATIENCE = Duration.ofMillis(2_500);
    private static final Duration LOCK_LIFE = Duration.ofSeconds(1);

    private record Item(String saleId, long generation, String sku) {}

    private final RedisStore redis;
    private final ShardReader reader;
    private final Transfers transfers;

    /** A crowd shares the reading that is under way. The next starts after it, as {@link ShardReadings#confirms} needs. */
    private final Map<Item, Mono<ShardReadings>> underWay = new ConcurrentHashMap<>();

    public UnitGatherer(RedisStore redis, ShardReader reader, Transfers transfers) {
        this.redis = redis;
        this.reader = reader;
        this.transfers = transfers;
    }

    /** Runs the purchase in its home shard, and again with others' units if need be. "Too few" then holds for the sale. */
    public Mono<Decision> buy(LoadedSale sale, ShardKeys home, PurchaseScript purchase) {
        Mono<Decision> atHome = purchase.run(redis, sale, home, List.of());
        if (sale.shards().size() == 1) {
            return atHome;
        }
        return atHome.flatMap(decision -> {
            if (!decision.isTooFew()) {
                return Mono.just(decision);
            }
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            return Mono.defer(() -> round(sale, home, purchase))
                    .repeatWhenEmpty(rounds -> rounds.takeWhile(round -> System.nanoTime() - deadline < 0)
                            .concatMap(round -> Mono.delay(Duration.ofMillis(
                                    ThreadLocalRandom.current().nextLong(Math.min(50, 1 + 2 * round))))))
                    .switchIfEmpty(Mono.error(() -> Code.UNAVAILABLE.exception(
                            "The last units are moving between shards. Send the same request again.")));
        });
    }

    /** Empty if it has to be tried again. */
    private Mono<Decision> round(LoadedSale sale, ShardKeys home, PurchaseScript purchase) {
        return read(sale, purchase.sku()).flatMap(first -> {
            if (first.left(0) >= purchase.quantity()) {
                Mono<Decision> gathering = gather(first, home, purchase);
                // Two requests for several units could each get a part, and both fail, for ever.
                return purchase.quantity() == 1 ? gathering : alone(sale.id(), purchase.sku(), gathering);
            }
            return read(sale, purchase.sku())
                    .filter(second -> second.confirms(first, 0))
                    // The same request, sent twice, may have bought the last unit meanwhile, and a replay comes first.
                    .flatMap(second -> purchase.run(redis, sale, home, List.of())
                            .map(decision -> decision.isTooFew()
                                    ? new Decision.Refused(ScriptRefusals.tooFew(second.left(0)))
                                    : decision));
        });
    }

    private Mono<Decision> alone(String saleId, String sku, Mono<Decision> work) {
        return redis.tryLockGathering(saleId, sku, LOCK_LIFE)
                .filter(mine -> mine)
                .flatMap(mine -> work.singleOptional()
                        .delayUntil(done -> redis.unlockGathering(saleId, sku).onErrorComplete())
                        .flatMap(Mono::justOrEmpty));
    }

    private Mono<Decision> gather(ShardReadings readings, ShardKeys home, PurchaseScript purchase) {
        ToLongFunction<ShardKeys> left =
                shard -> readings.shards().get(shard.shard()).items().get(0).left();
        List<ShardKeys> givers = readings.sale().shards().stream()
                .filter(shard -> shard.shard() != home.shard() && left.applyAsLong(shard) > 0)
                .collect(Collectors.toCollection(ArrayList::new));
        // Else a crowd that shares a reading would all ask the same shard.
        Collections.shuffle(givers);
        AtomicLong missing = new AtomicLong(purchase.quantity() - left.applyAsLong(home));
        return Flux.fromIterable(givers)
                .concatMap(giver -> missing.get() <= 0
                        ? Mono.empty()
                        : transfers
                                .give(UUID.randomUUID().toString(), purchase.sku(), missing.get(), giver, home)
                                .doOnNext(given -> missing.addAndGet(-given.units())))
                .collectList()
                .flatMap(given -> purchase.run(redis, readings.sale(), home, given)
                        .delayUntil(decision -> Flux.fromIterable(given)
                                .flatMap(transfers::settle)
                                .onErrorComplete()))
                .filter(decision -> !decision.isTooFew());
    }

    private Mono<ShardReadings> read(LoadedSale sale, String sku) {
        return Mono.defer(() -> underWay.computeIfAbsent(
                new Item(sale.id(), sale.generation(), sku),
                item -> reader.read(sale, List.of(sku))
                        .doOnEach(signal -> {
                            if (!signal.isOnComplete()) {
                                underWay.remove(item);
                            }
                        })
                        .cache()));
    }
}
