package io.seckill.engine.sale;

import io.seckill.common.sale.Lease;
import io.seckill.engine.store.LoadedSale;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** Gives gateways the leases that let them refuse hopeless purchases by themselves. */
@RestController
class Leases {
    private static final long LEASE_MILLIS = 1_000;

    /** Keeps the script to a few milliseconds, however many have won. */
    static final int WINNERS_PER_LEASE = 10_000;

    private final Catalog catalog;
    private final StateScript states;

    Leases(Catalog catalog, StateScript states) {
        this.catalog = catalog;
        this.states = states;
    }

    @GetMapping("/internal/v1/sales/{id}/lease")
    Mono<Lease> lease(@PathVariable String id, @RequestParam(defaultValue = "") String cursor) {
        return catalog.withSale(id, sale -> grant(sale, cursor));
    }

    /** A cursor is {@code generation-winners read}, because each generation has a list of its own. */
    Mono<Lease> grant(LoadedSale sale, String cursor) {
        String generation = sale.keys().generation() + "-";
        long skip = cursor.startsWith(generation) ? Long.parseLong(cursor.substring(generation.length())) : 0;
        return states.read(sale, skip, WINNERS_PER_LEASE).flatMap(now -> {
            if (skip > now.winnerCount()) {
                // Redis went back to older data.
                return grant(sale, "");
            }
            List<String> skus = sale.skus();
            List<String> soldOut = IntStream.range(0, skus.size())
                    .filter(i -> now.left().get(i) == 0)
                    .mapToObj(skus::get)
                    .toList();
            long read = skip + now.fingerprints().size();
            // The script's clock is rounded down, so up to a millisecond of what it reports has passed.
            long millis = Math.min(LEASE_MILLIS, now.lastsMillis() - 1);
            return Mono.just(new Lease(
                    now.state(),
                    skus,
                    soldOut,
                    millis,
                    now.fingerprints(),
                    skip == 0,
                    read == now.winnerCount(),
                    generation + read));
        });
    }
}
