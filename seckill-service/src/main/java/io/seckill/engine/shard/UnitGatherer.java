package io.seckill.engine.shard;

import io.seckill.common.wire.problem.Code;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.Transfer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Finds units in other shards for a buyer whose own has too few, or proves that the whole sale has too few. */
@Component
public class UnitGatherer {
    /** What {@code purchase.lua} answers when the shard has too few. Here it comes to stand for the whole sale. */
    public static final String SHORT = "SHORT";

    private static final Duration PATIENCE = Duration.ofMillis(2_500);
    private static final Duration TURN = Duration.ofSeconds(1);

    private record Item(String saleId, long generation, String sku) {}

    private record Need(
            LoadedSale sale,
            ShardKeys home,
            String sku,
            int quantity,
            Function<List<Transfer>, Mono<Reply>> purchase) {}

    private final RedisStore store;
    private final ShardReader reader;
    private final Transfers transfers;

    /** A crowd shares the scan that is under way. The next one starts after it has ended, as {@link ShardReadings#confirms} needs. */
    private final Map<Item, Mono<ShardReadings>> underWay = new ConcurrentHashMap<>();

    public UnitGatherer(RedisStore store, ShardReader reader, Transfers transfers) {
        this.store = store;
        this.reader = reader;
        this.transfers = transfers;
    }

    /** The purchase is called with the transfers that it must take in first. */
    public Mono<Reply> buy(
            LoadedSale sale, ShardKeys home, String sku, int quantity, Function<List<Transfer>, Mono<Reply>> purchase) {
        Mono<Reply> atHome = purchase.apply(List.of());
        if (sale.shards().size() == 1) {
            return atHome;
        }
        return atHome.flatMap(reply -> {
            if (!reply.word().equals(SHORT)) {
                return Mono.just(reply);
            }
            Need need = new Need(sale, home, sku, quantity, purchase);
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            return Mono.defer(() -> round(need))
                    .repeatWhenEmpty(rounds -> rounds.takeWhile(round -> System.nanoTime() - deadline < 0)
                            .concatMap(round -> Mono.delay(Duration.ofMillis(
                                    ThreadLocalRandom.current().nextLong(Math.min(50, 1 + 2 * round))))))
                    .switchIfEmpty(Mono.error(() -> Code.UNAVAILABLE.exception(
                            "The last units are moving between shards. Send the same request again.")));
        });
    }

    /** Empty if it has to be tried again. */
    private Mono<Reply> round(Need need) {
        return read(need).flatMap(first -> {
            if (first.left(0) >= need.quantity()) {
                return inTurn(need, collect(need, first));
            }
            return read(need)
                    .filter(second -> second.confirms(first, 0))
                    // The same request, sent twice, may have bought the last unit meanwhile, and a replay comes first.
                    .flatMap(second -> need.purchase()
                            .apply(List.of())
                            .map(reply -> reply.word().equals(SHORT)
                                    ? new Reply(SHORT, List.of(Long.toString(second.left(0))))
                                    : reply));
        });
    }

    /** Two requests for several units could each get a part, and both fail, for ever. */
    private Mono<Reply> inTurn(Need need, Mono<Reply> work) {
        if (need.quantity() == 1) {
            return work;
        }
        String key = ShardKeys.gatherer(need.sale().id(), need.sku());
        return store.tryLock(key, TURN)
                .filter(mine -> mine)
                .flatMap(mine -> work.singleOptional()
                        .delayUntil(done -> store.delete(List.of(key)).onErrorComplete())
                        .flatMap(Mono::justOrEmpty));
    }

    private Mono<Reply> collect(Need need, ShardReadings readings) {
        ToLongFunction<ShardKeys> left =
                shard -> readings.shards().get(shard.shard()).items().get(0).left();
        List<ShardKeys> givers = need.sale().shards().stream()
                .filter(shard -> shard.shard() != need.home().shard() && left.applyAsLong(shard) > 0)
                .collect(Collectors.toCollection(ArrayList::new));
        // Else a crowd that shares a scan would all ask the same shard.
        Collections.shuffle(givers);
        AtomicLong missing = new AtomicLong(need.quantity() - left.applyAsLong(need.home()));
        return Flux.fromIterable(givers)
                .concatMap(giver -> missing.get() <= 0
                        ? Mono.empty()
                        : transfers
                                .give(UUID.randomUUID().toString(), need.sku(), missing.get(), giver, need.home())
                                .doOnNext(given -> missing.addAndGet(-given.units())))
                .collectList()
                .flatMap(given -> need.purchase()
                        .apply(given)
                        .delayUntil(reply -> Flux.fromIterable(given)
                                .flatMap(transfers::settle)
                                .onErrorComplete()))
                .filter(reply -> !reply.word().equals(SHORT));
    }

    private Mono<ShardReadings> read(Need need) {
        return Mono.defer(() -> underWay.computeIfAbsent(
                new Item(need.sale().id(), need.sale().generation(), need.sku()),
                item -> reader.read(need.sale(), List.of(item.sku()))
                        .doOnEach(signal -> {
                            if (!signal.isOnComplete()) {
                                underWay.remove(item);
                            }
                        })
                        .cache()));
    }
}
