package io.seckill.engine.lease;

import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.reservation.Newcomers;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.SaleFinder;
import io.seckill.engine.shard.ShardReader;
import io.seckill.engine.shard.ShardReadings;
import io.seckill.engine.shard.ShardState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.util.function.Tuple2;
import reactor.util.function.Tuples;

/** Gives gateways the leases that let them refuse hopeless purchases and joins by themselves. */
@RestController
@RequestMapping("/internal/v1/sales/{id}")
record LeaseController(SaleFinder finder, ShardReader reader, Newcomers newcomers, RedisStore redis) {
    /** Keeps the scripts to a few milliseconds, however many have won or joined. */
    static final int BUYERS_PER_LEASE = 10_000;

    @GetMapping("/lease")
    Mono<Lease> lease(@PathVariable String id, @RequestParam(defaultValue = "") String cursor) {
        return orClosed(finder.withSale(id, sale -> grant(sale, cursor)));
    }

    @GetMapping("/line-lease")
    Mono<Lease> lineLease(@PathVariable String id, @RequestParam(defaultValue = "") String cursor) {
        return orClosed(finder.withSale(id, sale -> new LeaseLineScript(cursor, BUYERS_PER_LEASE).run(redis, sale)));
    }

    private static Mono<Lease> orClosed(Mono<Lease> lease) {
        return lease.onErrorResume(SaleClosed.class, closed -> {
            List<String> skus = closed.sale().skus();
            return Mono.just(new Lease(
                    skus,
                    forAll(skus, Lease.Refusal.ENDED),
                    Lease.LONGEST_MILLIS,
                    List.of(),
                    true,
                    true,
                    "",
                    false,
                    null));
        });
    }

    private static Map<String, Lease.Refusal> forAll(List<String> skus, Lease.Refusal refusal) {
        return skus.stream().collect(Collectors.toMap(sku -> sku, sku -> refusal));
    }

    /** A cursor is the generation, and how many winners were read of each shard's list: {@code 3-120-98}. */
    Mono<Lease> grant(LoadedSale sale, String cursor) {
        int shards = sale.shards().size();
        String[] parts = cursor.split("-", -1);
        boolean restart = parts.length != shards + 1 || !parts[0].equals(Long.toString(sale.generation()));
        List<Long> skip = restart
                ? Collections.nCopies(shards, 0L)
                : Arrays.stream(parts).skip(1).map(Long::valueOf).toList();
        Function<List<String>, Mono<ShardReadings>> leased =
                skus -> reader.lease(sale, skus, Lease.LONGEST_MILLIS, skip, BUYERS_PER_LEASE / shards);
        return mayBeSoldOut(sale).flatMap(skus -> {
            Mono<Tuple2<ShardReadings, ShardReadings>> twice = shards == 1 || skus.isEmpty()
                    ? leased.apply(skus).map(readings -> Tuples.of(readings, readings))
                    : reader.read(sale, skus).zipWhen(first -> leased.apply(skus));
            return twice.flatMap(both -> {
                ShardReadings now = both.getT2();
                boolean wentBack = IntStream.range(0, shards)
                        .anyMatch(n -> skip.get(n) > now.shards().get(n).winnerCount());
                List<String> soldOut = IntStream.range(0, skus.size())
                        .filter(i -> now.left(i) == 0 && now.confirms(both.getT1(), i))
                        .mapToObj(skus::get)
                        .toList();
                return wentBack ? grant(sale, "") : Mono.just(leaseOf(now, soldOut, skip, restart));
            });
        });
    }

    /** Reading every item of every shard twice would take longer than selling them. */
    private Mono<List<String>> mayBeSoldOut(LoadedSale sale) {
        return sale.shards().size() == 1 ? Mono.just(sale.definition().skus()) : reader.emptyInFirstShard(sale);
    }

    private Lease leaseOf(ShardReadings readings, List<String> soldOut, List<Long> skipped, boolean restart) {
        SaleDefinition sale = readings.sale().definition();
        Lease.Refusal ofState = Lease.Refusal.in(readings.state());
        Map<String, Lease.Refusal> refusals =
                ofState == null ? forAll(soldOut, Lease.Refusal.SOLD_OUT) : forAll(sale.skus(), ofState);
        StringBuilder cursor = new StringBuilder().append(readings.sale().generation());
        List<Integer> fingerprints = new ArrayList<>();
        boolean complete = true;
        for (int n = 0; n < skipped.size(); n++) {
            ShardState shard = readings.shards().get(n);
            long read = skipped.get(n) + shard.fingerprints().size();
            fingerprints.addAll(shard.fingerprints());
            cursor.append('-').append(read);
            complete &= read == shard.winnerCount();
        }
        return new Lease(
                sale.skus(),
                refusals,
                readings.least(ShardState::leaseMillis),
                fingerprints,
                restart,
                complete,
                cursor.toString(),
                sale.readsClaims(),
                refusals.size() == sale.items().size() ? newcomers.in(sale) : null);
    }
}
