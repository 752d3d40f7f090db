package io.seckill.engine.sale;

import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.shard.ShardReader;
import io.seckill.engine.shard.ShardReadings;
import io.seckill.engine.shard.ShardState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.util.function.Tuple2;
import reactor.util.function.Tuples;

/** Gives gateways the leases that let them refuse hopeless purchases by themselves. */
@RestController
record LeaseController(SaleFinder finder, ShardReader reader) {
    /** Keeps the scripts to a few milliseconds, however many have won. */
    static final int WINNERS_PER_LEASE = 10_000;

    @GetMapping("/internal/v1/sales/{id}/lease")
    Mono<Lease> lease(@PathVariable String id, @RequestParam(defaultValue = "") String cursor) {
        return finder.withSale(id, sale -> grant(sale, cursor))
                .onErrorResume(
                        SaleClosed.class,
                        closed -> Mono.just(closedLease(closed.sale().skus())));
    }

    private static Lease closedLease(List<String> skus) {
        return new Lease(SaleState.CLOSED, skus, List.of(), Lease.LONGEST_MILLIS, List.of(), true, true, "", false);
    }

    /** A cursor is the generation, and how many winners were read of each shard's list: {@code 3-120-98}. */
    Mono<Lease> grant(LoadedSale sale, String cursor) {
        int shards = sale.shards().size();
        String[] parts = cursor.split("-", -1);
        boolean restart = parts.length != shards + 1 || !parts[0].equals(Long.toString(sale.generation()));
        List<Long> skip = restart
                ? Collections.nCopies(shards, 0L)
                : Arrays.stream(parts).skip(1).map(Long::valueOf).toList();
        Mono<ShardReadings> leased = reader.lease(sale, Lease.LONGEST_MILLIS, skip, WINNERS_PER_LEASE / shards);
        Mono<Tuple2<ShardReadings, ShardReadings>> twice = shards == 1
                ? leased.map(readings -> Tuples.of(readings, readings))
                : reader.read(sale).zipWhen(first -> leased);
        return twice.flatMap(both -> {
            List<ShardState> now = both.getT2().shards();
            boolean wentBack = IntStream.range(0, shards)
                    .anyMatch(n -> skip.get(n) > now.get(n).winnerCount());
            return wentBack ? grant(sale, "") : Mono.just(leaseOf(both.getT1(), both.getT2(), skip, restart));
        });
    }

    private static Lease leaseOf(ShardReadings earlier, ShardReadings readings, List<Long> skipped, boolean restart) {
        List<String> skus = readings.sale().definition().skus();
        List<String> soldOut = IntStream.range(0, skus.size())
                .filter(i -> readings.left(i) == 0 && readings.confirms(earlier, i))
                .mapToObj(skus::get)
                .toList();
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
                readings.state(),
                skus,
                soldOut,
                readings.least(ShardState::leaseMillis),
                fingerprints,
                restart,
                complete,
                cursor.toString(),
                readings.sale().definition().readsClaims());
    }
}
