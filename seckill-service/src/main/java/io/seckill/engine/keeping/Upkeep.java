package io.seckill.engine.keeping;

import static java.util.Objects.requireNonNull;

import io.seckill.common.ledger.Balance;
import io.seckill.common.ledger.Credit;
import io.seckill.common.sale.LineCounts;
import io.seckill.common.sale.Phase;
import io.seckill.common.sale.SaleProgress;
import io.seckill.engine.shard.Scan;
import io.seckill.engine.shard.Scanner;
import io.seckill.engine.shard.ShardState;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.LoadedSales;
import io.seckill.engine.store.ShardNotReady;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** One step that brings a sale in Redis closer to what MySQL says. It blocks, and any number of copies may take it at once. */
@Component
class Upkeep {
    private final StockClient stock;
    private final LoadedSales loaded;
    private final Scanner scanner;
    private final Updates updates;
    private final Rebuilder rebuilder;
    private final Closer closer;
    private final DifferenceWatch watch;
    private final boolean repairsDifferences;

    Upkeep(
            StockClient stock,
            LoadedSales loaded,
            Scanner scanner,
            Updates updates,
            Rebuilder rebuilder,
            Closer closer,
            DifferenceWatch watch,
            @Value("${seckill.repair.differences:true}") boolean repairsDifferences) {
        this.stock = stock;
        this.loaded = loaded;
        this.scanner = scanner;
        this.updates = updates;
        this.rebuilder = rebuilder;
        this.closer = closer;
        this.watch = watch;
        this.repairsDifferences = repairsDifferences;
    }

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
        return cause == null && ledger.phase() != Phase.CLOSING;
    }

    /** Returns why only a rebuild helps, if it does. */
    private Rebuilder.@Nullable Cause catchUp(SaleProgress ledger) throws InterruptedException {
        LoadedSale sale = loaded.fresh(ledger.id()).block();
        if (sale == null || sale.generation() != ledger.generation()) {
            return Rebuilder.Cause.MISSING;
        }
        Scan scan = requireNonNull(scanner.scan(sale).block());
        Balance redis = scan.balance();
        if (redis.version() < ledger.version()) {
            if (!requireNonNull(
                    updates.apply(sale, stock.requireDefinition(sale.id())).block())) {
                return Rebuilder.Cause.CUT;
            }
        } else if (scan.shards().stream().anyMatch(ShardState::fenced)) {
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
        credit(sale, redis.releases(), ledger.releases());
        if (repairsDifferences && watch.findsDifference(ledger, sale, redis)) {
            return Rebuilder.Cause.DIFFERENT;
        }
        endLinesOfPaidItems(sale, redis.releases());
        return null;
    }

    /** Redis hears of no payment, so the orders are asked, but only about a sale with an item that has nothing else left. */
    private void endLinesOfPaidItems(LoadedSale sale, long releases) {
        Map<String, LineCounts.Item> line =
                requireNonNull(scanner.line(sale).block()).items();
        if (sale.definition().items().stream().anyMatch(item -> {
            LineCounts.Item counts = line.get(item.sku());
            return counts != null
                    && counts.left() + counts.tokens() == 0
                    && (counts.sold() < item.stock() || counts.waiting() > 0);
        })) {
            updates.markSold(sale, releases, stock.sold(sale.id())).block();
        }
    }

    private void credit(LoadedSale sale, long after, long upTo) {
        for (long done = after; done < upTo; ) {
            List<Credit> credits = stock.credits(sale.id(), done);
            updates.credit(sale, credits).block();
            done = credits.get(credits.size() - 1).number();
        }
    }
}
