package io.seckill.engine.lease;

import io.seckill.common.wire.sale.Lease;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Mono;

/**
 * Takes a lease on the items whose lines take nobody new. It spares all who have ever had a ticket.
 *
 * @param cursor the generation, and how many of those the gateway has: {@code 3-120}
 */
public record LeaseLineScript(String cursor, int mostBuyers) {
    private static final Lua LUA = Lua.ofLine("lease-line");

    public Mono<Lease> run(RedisStore redis, LoadedSale sale) {
        List<String> skus = sale.definition().skus();
        if (!sale.hasLine()) {
            return Mono.just(new Lease(skus, Map.of(), Lease.LONGEST_MILLIS, List.of(), true, true, "", false, null));
        }
        String generation = sale.generation() + "-";
        long known = cursor.startsWith(generation) ? Long.parseLong(cursor.substring(generation.length())) : 0;
        return redis.run(LUA, sale.first(), Lease.LONGEST_MILLIS, known, mostBuyers, skus)
                .map(reply -> {
                    long skipped = reply.number();
                    long tickets = reply.number();
                    Map<String, Lease.Refusal> refusals = new HashMap<>();
                    reply.each(skus, reply::text).forEach((sku, refusal) -> {
                        if (!refusal.isEmpty()) {
                            refusals.put(sku, Lease.Refusal.valueOf(refusal));
                        }
                    });
                    List<Integer> buyers = reply.rest(() -> (int) reply.number());
                    long read = skipped + buyers.size();
                    return new Lease(
                            skus,
                            refusals,
                            Lease.LONGEST_MILLIS,
                            buyers,
                            skipped == 0,
                            refusals.isEmpty() || read == tickets,
                            generation + read,
                            false,
                            null);
                });
    }
}
