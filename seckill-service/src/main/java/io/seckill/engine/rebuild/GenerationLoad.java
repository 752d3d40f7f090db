package io.seckill.engine.rebuild;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.SaleRules;
import io.seckill.engine.redis.ShardKeys;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** One generation on its way into Redis. Each step blocks, is safe to repeat, and throws if the stamp is gone. */
public final class GenerationLoad {
    /** A newer load has taken over, or Redis has lost this one. */
    public static final class Superseded extends RuntimeException {
        Superseded() {
            super("The load has lost its stamp");
        }
    }

    private static final Lua STAMP = new Lua("stamp");
    private static final Lua LOAD = new Lua("load");
    private static final Lua LOAD_HOLDS = new Lua("load-holds");
    private static final Lua LOAD_TOKENS = Lua.ofLine("load-tokens");
    private static final Lua OPEN = new Lua("open");

    private final RedisStore store;
    private final LoadedSale sale;
    private final long[] purchases;

    public GenerationLoad(RedisStore store, LoadedSale sale) {
        this.store = store;
        this.sale = sale;
        this.purchases = new long[sale.shards().size()];
    }

    /**
     * Stops the sale, and returns the generation that each shard had open, or 0. The sale is listed first, so that
     * Redis never has keys that the list does not lead to.
     */
    public List<Long> stamp() {
        store.listSale(sale.id()).block();
        return requireNonNull(
                sale.onEachShard(shard -> run(STAMP, shard, List.of()).map(reply -> reply.number(0)))
                        .block());
    }

    public void rules(Snapshot snapshot) {
        sale.onEachShard(shard -> {
                    List<String> arguments = SaleRules.of(snapshot.sale(), shard);
                    arguments.add(Long.toString(snapshot.balance().releases()));
                    for (SaleDefinition.Item item : snapshot.sale().items()) {
                        arguments.addAll(List.of(
                                item.sku(),
                                Long.toString(sale.share(item.stock(), shard)),
                                Long.toString(item.price()),
                                Long.toString(sale.share(
                                        requireNonNull(snapshot.balance().left().get(item.sku())), shard))));
                    }
                    return run(LOAD, shard, arguments);
                })
                .block();
    }

    public void reservations(List<Reservation> page) {
        Map<ShardKeys, List<String>> byShard = new HashMap<>();
        for (Reservation reservation : page) {
            ShardKeys home = sale.home(reservation.buyerId());
            purchases[home.shard()]++;
            byShard.computeIfAbsent(home, shard -> new ArrayList<>())
                    .addAll(List.of(
                            reservation.orderId(),
                            reservation.buyerId(),
                            Integer.toString(Lease.fingerprint(reservation.buyerId())),
                            ReservationText.of(reservation)));
        }
        Flux.fromIterable(byShard.entrySet())
                .flatMap(entry -> run(LOAD_HOLDS, entry.getKey(), entry.getValue()))
                .blockLast();
    }

    /** After the holds: the units of tokens that have survived are not on offer. */
    public void tokens() {
        if (sale.definition().line() != null) {
            run(LOAD_TOKENS, sale.shards().get(0), List.of(Ids.orderId(sale.id(), "")))
                    .repeat()
                    .takeUntil(reply -> reply.word().equals("LOADED"))
                    .blockLast();
        }
    }

    /** The first shard comes last: copies learn of a generation there, so none sells from a half-open one. */
    public void open() {
        Function<ShardKeys, Mono<Reply>> open =
                shard -> run(OPEN, shard, List.of(Long.toString(purchases[shard.shard()])));
        Flux.fromIterable(sale.shards())
                .skip(1)
                .flatMap(open)
                .then(open.apply(sale.shards().get(0)))
                .block();
    }

    private Mono<Reply> run(Lua script, ShardKeys shard, List<String> arguments) {
        return store.run(script, shard, arguments)
                .filter(reply -> !reply.word().equals("SUPERSEDED"))
                .switchIfEmpty(Mono.error(Superseded::new));
    }
}
