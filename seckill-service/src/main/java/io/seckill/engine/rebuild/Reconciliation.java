package io.seckill.engine.rebuild;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleProgress;
import io.seckill.engine.loaded.ActiveSales;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.shard.ShardReader;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Notices when Redis has quietly lost or gained something, as after a failover to a replica that was behind. */
@Component
public class Reconciliation {
    private record Reading(Balance redis, long ledgerPurchases, boolean compared) {}

    private record LedgerState(String saleId, long purchases, long releases, long ticketChanges, long version) {}

    private final StockClient stock;
    private final ShardReader reader;
    private final Backlog backlog;

    /** A difference takes several looks to prove, which must not each wait for a quiet sale's turn. */
    private final ActiveSales active;

    private final Cache<String, Reading> lastSeen =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(1)).build();

    /** If the fault is in the ledger, no rebuild ends the difference, and the sale must not be stopped all the time. */
    private final Cache<LedgerState, Boolean> reported =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(30)).build();

    Reconciliation(StockClient stock, ShardReader reader, Backlog backlog, ActiveSales active) {
        this.active = active;
        this.stock = stock;
        this.reader = reader;
        this.backlog = backlog;
    }

    /** The ledger's progress was read before Redis's balance, so Redis must know at least as many purchases and tickets. */
    public boolean findsDifference(SaleProgress ledger, LoadedSale sale, Balance redis, LineCounts line)
            throws InterruptedException {
        LedgerState state = new LedgerState(
                ledger.id(), ledger.purchases(), ledger.releases(), ledger.ticketChanges(), ledger.version());
        return (ledger.purchases() > redis.purchases()
                        || ledger.tickets() > line.tickets()
                        || ledger.ticketChanges() > line.ticketChanges()
                        || differsAtRest(ledger, sale, redis))
                && reported.asMap().putIfAbsent(state, true) == null;
    }

    private boolean differsAtRest(SaleProgress progress, LoadedSale sale, Balance redis) throws InterruptedException {
        Reading before = lastSeen.getIfPresent(sale.id());
        if (before == null || !before.redis().equals(redis) || before.ledgerPurchases() != progress.purchases()) {
            lastSeen.put(sale.id(), new Reading(redis, progress.purchases(), false));
            if (before != null) {
                active.mark(sale.id());
            }
            return false;
        }
        if (before.compared() || redis.underWay() > 0) {
            return false;
        }
        if (redis.hasSameCountsAs(stock.balance(sale.id()))) {
            lastSeen.put(sale.id(), new Reading(redis, progress.purchases(), true));
            return false;
        }
        active.mark(sale.id());
        if (!backlog.await(Topics.LEDGER_GROUP, Topics.PURCHASES, Duration.ofSeconds(1))) {
            return false;
        }
        Balance ledger = stock.balance(sale.id());
        return redis.hasCaughtUpWith(ledger)
                && !redis.hasSameCountsAs(ledger)
                && redis.equals(requireNonNull(reader.read(sale).block()).balance());
    }
}
