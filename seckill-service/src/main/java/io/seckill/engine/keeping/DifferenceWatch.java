package io.seckill.engine.keeping;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.event.Topics;
import io.seckill.common.kafka.Backlog;
import io.seckill.common.ledger.Balance;
import io.seckill.common.sale.SaleProgress;
import io.seckill.engine.shard.Scanner;
import io.seckill.engine.store.LoadedSale;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Notices when Redis has quietly lost or gained something, as after a failover to a replica that was behind. */
@Component
class DifferenceWatch {
    private record Sight(Balance redis, long ledgerPurchases, boolean compared) {}

    private record LedgerState(String saleId, long purchases, long releases, long version) {}

    private final StockClient stock;
    private final Scanner scanner;
    private final Backlog backlog;
    private final Cache<String, Sight> lastSeen =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(1)).build();

    /** If the fault is in the ledger, no rebuild ends the difference, and the sale must not be stopped all the time. */
    private final Cache<LedgerState, Boolean> reported =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(30)).build();

    DifferenceWatch(StockClient stock, Scanner scanner, Backlog backlog) {
        this.stock = stock;
        this.scanner = scanner;
        this.backlog = backlog;
    }

    /** The ledger's progress was read before Redis's balance, so Redis must know at least as many purchases. */
    boolean findsDifference(SaleProgress ledger, LoadedSale sale, Balance redis) throws InterruptedException {
        return (ledger.purchases() > redis.purchases() || differsAtRest(ledger, sale, redis))
                && reported.asMap()
                                .putIfAbsent(
                                        new LedgerState(
                                                ledger.id(), ledger.purchases(), ledger.releases(), ledger.version()),
                                        true)
                        == null;
    }

    private boolean differsAtRest(SaleProgress progress, LoadedSale sale, Balance redis) throws InterruptedException {
        Sight before = lastSeen.getIfPresent(sale.id());
        if (before == null || !before.redis().equals(redis) || before.ledgerPurchases() != progress.purchases()) {
            lastSeen.put(sale.id(), new Sight(redis, progress.purchases(), false));
            return false;
        }
        if (before.compared() || redis.underWay() > 0) {
            return false;
        }
        if (redis.hasSameCountsAs(stock.balance(sale.id()))) {
            lastSeen.put(sale.id(), new Sight(redis, progress.purchases(), true));
            return false;
        }
        if (!backlog.await(Topics.LEDGER_GROUP, Topics.PURCHASES, Duration.ofSeconds(1))) {
            return false;
        }
        Balance ledger = stock.balance(sale.id());
        return redis.hasCaughtUpWith(ledger)
                && !redis.hasSameCountsAs(ledger)
                && redis.equals(requireNonNull(scanner.scan(sale).block()).balance());
    }
}
