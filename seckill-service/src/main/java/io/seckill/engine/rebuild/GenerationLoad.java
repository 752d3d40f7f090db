package io.seckill.engine.rebuild;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.loaded.SaleRules;
import io.seckill.engine.redis.LoadSuperseded;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.TicketText;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** One generation on its way into Redis. Each step blocks, is safe to repeat, and throws {@link LoadSuperseded} if the stamp is gone. */
public final class GenerationLoad {
    private static final Lua STAMP = Lua.unguarded("stamp");
    private static final Lua RULES = Lua.ofLoad("load");
    private static final Lua RESERVATIONS = Lua.ofLoad("load-holds");
    private static final Lua TICKETS = Lua.ofLoad("load-tickets");
    private static final Lua RESEND = Lua.ofLoad("resend-tickets");
    private static final Lua TOKENS = Lua.ofLoad("load-tokens");
    private static final Lua OPEN = Lua.unguarded("open");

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
        return requireNonNull(sale.onEachShard(shard -> redis.run(STAMP, shard).map(Reply::number))
                .block());
    }

    /** Gives each shard the sale's rules, and its share of the units that are left. */
    public void rules(Snapshot snapshot) {
        SaleDefinition definition = snapshot.sale();
        Balance balance = snapshot.balance();
        sale.onEachShard(shard -> {
                    List<?> left = balance.left().entrySet().stream()
                            .map(item -> List.of(
                                    "left:" + item.getKey(), SaleRules.share(item.getValue(), definition, shard)))
                            .toList();
                    return redis.run(
                            RULES, shard, SaleRules.arguments(definition, shard), left, "releases", balance.releases());
                })
                .block();
    }

    /** Each buyer's oldest come first. */
    public void reservations(List<Reservation> page) {
        Map<ShardKeys, List<Reservation>> byShard =
                page.stream().collect(Collectors.groupingBy(row -> sale.home(row.buyerId(), row.orderId())));
        byShard.forEach((shard, rows) -> purchases[shard.shard()] += rows.size());
        Flux.fromIterable(byShard.entrySet())
                .flatMap(rows -> Flux.fromIterable(rows.getValue())
                        .map(row -> List.of(
                                row.orderId(),
                                row.buyerId(),
                                Lease.fingerprint(row.buyerId()),
                                ReservationText.of(row)))
                        .buffer(ROWS_PER_SCRIPT)
                        .concatMap(some -> redis.run(RESERVATIONS, rows.getKey(), some)))
                .blockLast();
    }

    /** After the reservations. */
    public void tickets(List<TicketChange> page) {
        tickets += page.size();
        boolean withAlternatives = page.stream().anyMatch(ticket -> ticket.choices() != null);
        Flux.fromIterable(page)
                .map(ticket -> List.of(ticket.buyerId(), TicketText.of(ticket)))
                .buffer(withAlternatives ? ROWS_PER_SCRIPT / 2 : ROWS_PER_SCRIPT)
                .concatMap(some -> redis.run(TICKETS, sale.first(), Ids.orderId(sale.id(), ""), some))
                .blockLast();
    }

    /** After the tickets. The ledger lacks some if it has been restored. */
    public void resendIfLedgerLacksTickets() {
        Mono.just("0")
                .expand(cursor -> redis.run(RESEND, sale.first(), tickets, cursor)
                        .map(Reply::word)
                        .filter(next -> !next.equals("0")))
                .blockLast();
    }

    /** After the tickets: the units of tokens are not on offer. */
    public void tokens() {
        if (sale.hasLine()) {
            redis.run(TOKENS, sale.first(), Ids.orderId(sale.id(), ""))
                    .repeat()
                    .takeWhile(reply -> reply.is("MORE"))
                    .blockLast();
        }
    }

    /** The first shard comes last: copies learn of a generation there, so none sells from a half-open one. */
    public void open() {
        Function<ShardKeys, Mono<?>> open = shard -> redis.run(OPEN, shard, purchases[shard.shard()]);
        Flux.fromIterable(sale.shards())
                .skip(1)
                .flatMap(open)
                .then(open.apply(sale.first()))
                .block();
    }
}
