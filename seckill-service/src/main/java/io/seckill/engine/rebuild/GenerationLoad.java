package io.seckill.engine.rebuild;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.redis.LoadSuperseded;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** One generation on its way into Redis. Each step blocks, is safe to repeat, and throws {@link LoadSuperseded} if the stamp is gone. */
public final class GenerationLoad {
    /** Redis does nothing else while a script runs, so one takes only a few milliseconds. */
    private static final int ROWS_PER_SCRIPT = 125;

    private final RedisStore redis;
    private final LoadedSale sale;
    private final long[] purchases;
    private long tickets;

    public GenerationLoad(RedisStore redis, LoadedSale sale) {
        this.redis = redis;
        this.sale = sale;
        this.purchases = new long[sale.shards().size()];
    }

    /**
     * Stops the sale, and returns the generation that each shard had open, or 0. The sale is listed first, so that
     * Redis never has keys that the list does not lead to.
     */
    public List<Long> stamp() {
        redis.listSale(sale.id()).block();
        SaleDefinition.CampaignRule campaign = sale.definition().campaign();
        if (campaign != null) {
            redis.noteCampaign(sale.id(), campaign.id()).block();
        }
        return requireNonNull(
                sale.onEachShard(shard -> new StampScript().run(redis, shard)).block());
    }

    public void rules(Snapshot snapshot) {
        sale.onEachShard(shard -> new LoadRulesScript(snapshot).run(redis, shard))
                .block();
    }

    public void reservations(List<Reservation> page) {
        Map<ShardKeys, List<Reservation>> byShard =
                page.stream().collect(Collectors.groupingBy(row -> sale.home(row.buyerId(), row.orderId())));
        byShard.forEach((shard, rows) -> purchases[shard.shard()] += rows.size());
        Flux.fromIterable(byShard.entrySet())
                .flatMap(rows ->
                        inScripts(rows.getValue(), some -> new LoadReservationsScript(some).run(redis, rows.getKey())))
                .blockLast();
    }

    /** After the reservations. */
    public void tickets(List<TicketChange> page) {
        tickets += page.size();
        inScripts(page, some -> new LoadTicketsScript(sale.id(), some).run(redis, sale.first()))
                .block();
    }

    private static <T> Mono<Void> inScripts(List<T> rows, Function<List<T>, Mono<Void>> script) {
        return Flux.fromIterable(rows).buffer(ROWS_PER_SCRIPT).concatMap(script).then();
    }

    /** After the tickets: the units of tokens are not on offer. */
    public void tokens() {
        if (sale.hasLine()) {
            new LoadTokensScript(sale.id(), tickets)
                    .run(redis, sale.first())
                    .repeat()
                    .takeWhile(more -> more)
                    .blockLast();
        }
    }

    /** The first shard comes last: copies learn of a generation there, so none sells from a half-open one. */
    public void open() {
        Function<ShardKeys, Mono<Void>> open = shard -> new OpenScript(purchases[shard.shard()]).run(redis, shard);
        Flux.fromIterable(sale.shards())
                .skip(1)
                .flatMap(open)
                .then(open.apply(sale.first()))
                .block();
    }
}
