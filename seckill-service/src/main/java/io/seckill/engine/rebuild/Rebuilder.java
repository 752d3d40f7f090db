package io.seckill.engine.rebuild;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.NewGeneration;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.metrics.PurchaseCounter;
import io.seckill.engine.migration.MigrateScript;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Locks;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.shard.ShardReader;
import io.seckill.engine.stock.PagePrefetch;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * The one repair there is, which is also the first load: stop the sale, let the ledger catch up, and fill a new
 * generation from it. One that breaks off leaves the sale stopped, and so is begun again by any copy.
 */
@Component
public record Rebuilder(
        StockClient stock,
        RedisStore redis,
        LoadedSales loaded,
        ShardReader reader,

        Backlog backlog,
        LedgerWait ledger,
        CampaignLoad campaigns,
        MigrateScript migration,
        Locks locks,
        PurchaseCounter counter,
        MeterRegistry meters) {
    private static final Logger log = LoggerFactory.getLogger(Rebuilder.class);

    public enum Cause {
        MISSING("Redis did not have the sale's current data"),
        REQUESTED("an operator asked for it"),
        REJECTED("the ledger rejected a purchase, or got a purchase or ticket that Redis did not know"),
        DIFFERENT("Redis differed from the ledger"),
        CUT("stock was cut, or an item was added or removed");

        private final String words;

        Cause(String words) {
            this.words = words;
        }
    }

    public Rebuilder {
        for (Cause cause : Cause.values()) {
            rebuilds(meters, cause);
        }
    }

    private static Counter rebuilds(MeterRegistry meters, Cause cause) {
        return meters.counter("seckill.rebuilds", "cause", cause.name());
    }

    /** Replaces the generation, unless another copy is doing so or has done so. */
    public void replace(String saleId, long generation, Cause cause) throws InterruptedException {
        locks.ifFree(saleId, () -> {
            boolean current = stock.definition(saleId)
                    .filter(sale -> sale.generation() == generation && sale.phase() != Phase.CLOSED)
                    .isPresent();
            if (current && (cause != Cause.MISSING || !isWhole(saleId, generation))) {
                if (generation > 0) {
                    // Without Kafka it could only stop the sale, and not finish.
                    backlog.mark(Topics.PURCHASES);
                }
                rebuild(stock.newGeneration(saleId), cause);
            }
        });
    }

    private boolean isWhole(String saleId, long generation) {
        return loaded.fresh(saleId)
                .filter(sale -> sale.generation() == generation)
                .flatMap(reader::read)
                .onErrorComplete(ShardNotReady.class)
                .blockOptional()
                .isPresent();
    }

    private void rebuild(NewGeneration generation, Cause cause) throws InterruptedException {
        long started = System.nanoTime();
        LoadedSale sale = LoadedSale.of(generation.sale(), generation.number());
        GenerationLoad load = new GenerationLoad(redis, sale);
        List<Long> wasOpen = load.stamp();
        boolean first = generation.sale().generation() == 0;
        if (!first) {
            migration.run(sale).block();
            letLedgerCatchUp(sale, wasOpen);
        }
        discardOlder(sale, wasOpen);
        SaleDefinition.CampaignRule campaign = sale.definition().campaign();
        if (campaign != null) {
            campaigns.awaitCounted(campaign.id());
        }

        Snapshot snapshot = stock.snapshot(sale.id(), sale.generation());
        load.rules(snapshot);
        LoadPace pace = new LoadPace(counter::served);
        PagePrefetch.forEach(
                cursor -> stock.reservations(sale.id(), snapshot.balance().releases(), cursor, pace.awaitNextPage()),
                load::reservations);
        if (sale.hasLine() && !first) {
            PagePrefetch.forEach(cursor -> stock.tickets(sale.id(), cursor), load::tickets);
            load.resendIfLedgerLacksTickets();
        }
        load.tokens();

        stock.open(sale.id(), sale.generation(), cause.words);
        load.open();
        if (first) {
            log.info("Loaded the sale {}", sale.id());
        } else {
            rebuilds(meters, cause).increment();
            log.warn(
                    "Rebuilt the sale {} as generation {} with {} purchases in {} ms, because {}",
                    sale.id(),
                    sale.generation(),
                    snapshot.balance().purchases(),
                    TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started),
                    cause.words);
        }
    }

    private void letLedgerCatchUp(LoadedSale sale, List<Long> wasOpen) throws InterruptedException {
        for (ShardKeys shard : sale.shards()) {
            long open = wasOpen.get(shard.shard());
            LoadedSale old = LoadedSale.of(
                    sale.definition(), open == 0 ? sale.definition().generation() : open);
            ledger.flush(old, shard.inGeneration(old.generation()));
        }
        // Redis may have forgotten the leases that are out. Events that only a copy still knows of reach Kafka
        // meanwhile.
        Thread.sleep(Lease.LONGEST_MILLIS);
        ledger.await(sale);
    }

    /** The generation that was open, and those of loads that broke off. */
    private void discardOlder(LoadedSale sale, List<Long> wasOpen) {
        sale.onEachShard(shard -> redis.discard(shard, wasOpen.get(shard.shard()), sale.generation() - 1))
                .block();
    }
}
