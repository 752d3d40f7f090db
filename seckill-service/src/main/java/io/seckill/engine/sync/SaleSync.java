package io.seckill.engine.sync;

import static java.util.Objects.requireNonNull;

import io.seckill.common.client.StockClient;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleProgress;
import io.seckill.engine.closing.SaleCloser;
import io.seckill.engine.loaded.ActiveSales;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.raffle.RaffleSync;
import io.seckill.engine.rebuild.Rebuilder;
import io.seckill.engine.rebuild.Reconciliation;
import io.seckill.engine.rebuild.StopScript;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.shard.ShardReader;
import io.seckill.engine.shard.ShardReadings;
import io.seckill.engine.shard.ShardState;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** One step that brings a sale in Redis closer to what MySQL says. It blocks, and any number of copies may take it at once. */
@Component
record SaleSync(
        StockClient stock,
        LoadedSales loaded,
        ShardReader reader,
        ActiveSales active,
        SaleUpdates updates,
        Rebuilder rebuilder,
        SaleCloser closer,
        Reconciliation reconciliation,
        RaffleSync raffles,
        @Value("${seckill.repair.differences:true}") boolean repairsDifferences) {
    /** True if there is nothing more to do for now. */
    boolean step(SaleProgress ledger) throws InterruptedException {
        Rebuilder.Cause cause;
        try {
            cause = catchUp(ledger);
        } catch (ShardNotReady e) {
            cause = Rebuilder.Cause.MISSING;
        }
        if (cause != null) {
            rebuilder.replace(ledger.id(), ledger.generation(), cause);
        }
        return cause == null && ledger.phase() != Phase.CLOSING && raffles.step(ledger);
    }

    /** For as long as a database is being recovered. Afterwards each is rebuilt, as any stopped sale is. */
    void stopAll() {
        loaded.all()
                .flatMap(sale -> sale.onEachShard(shard -> new StopScript().run(updates.redis(), shard)), 16)
                .blockLast();
    }

    /** Returns why only a rebuild helps, if it does. */
    private Rebuilder.@Nullable Cause catchUp(SaleProgress ledger) throws InterruptedException {
        LoadedSale sale = loaded.fresh(ledger.id()).block();
        if (sale == null || sale.generation() != ledger.generation()) {
            return Rebuilder.Cause.MISSING;
        }
        ShardReadings readings = requireNonNull(reader.read(sale).block());
        Balance redis = readings.balance();
        if (redis.version() < ledger.version()) {
            if (!requireNonNull(
                    updates.apply(sale, stock.requireDefinition(sale.id())).block())) {
                return Rebuilder.Cause.CUT;
            }
        } else if (readings.shards().stream().anyMatch(ShardState::fenced)) {
            stock.nextVersion(sale.id(), redis.version());
        }
        if (ledger.phase() == Phase.CLOSING) {
            closer.close(sale);
            return null;
        }
        if (ledger.rebuildRequested()) {
            return Rebuilder.Cause.REQUESTED;
        }
        if (ledger.stale() && repairsDifferences) {
            return Rebuilder.Cause.REJECTED;
        }
        release(sale, redis.releases(), ledger.releases());
        LineCounts line = requireNonNull(reader.line(sale).block());
        if (redis.underWay() + line.unsentTickets() > 0) {
            active.mark(sale.id());
        }
        if (repairsDifferences && reconciliation.findsDifference(ledger, sale, redis, line)) {
            return Rebuilder.Cause.DIFFERENT;
        }
        markPaidItems(sale, line.items(), redis.releases());
        return null;
    }

    /** Redis hears of no payment, so the orders are asked, but only about a sale with an item that has nothing else left. */
    private void markPaidItems(LoadedSale sale, Map<String, LineCounts.Item> line, long releases) {
        if (sale.definition().items().stream().anyMatch(item -> {
            LineCounts.Item counts = line.get(item.sku());
            return counts != null && counts.left() + counts.tokens() == 0 && counts.sold() < item.stock();
        })) {
            updates.markSold(sale, releases, stock.sold(sale.id())).block();
        }
    }

    private void release(LoadedSale sale, long after, long upTo) {
        for (long done = after; done < upTo; ) {
            List<NumberedRelease> releases = stock.releases(sale.id(), done);
            updates.release(sale, releases).block();
            done = releases.get(releases.size() - 1).number();
        }
    }
}
