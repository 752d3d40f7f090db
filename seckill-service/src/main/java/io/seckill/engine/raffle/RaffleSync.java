package io.seckill.engine.raffle;

import static java.util.Objects.requireNonNull;

import io.seckill.common.client.StockClient;
import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleProgress;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.rebuild.LedgerWait;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.shard.ShardReader;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Redis's part in a draw: it hands the entries over for the sealing, and takes their drawn order back. The line then serves them. */
@Component
public record RaffleSync(
        StockClient stock, RedisStore redis, LoadedSales loaded, ShardReader reader, LedgerWait ledger, Clock clock) {
    /** By then each entry that is answered 200 is in Kafka, even if Redis has lost its outbox. */
    private static final Duration LAST_ANSWERS = Duration.ofSeconds(2);

    /** Longer than an active sale waits for its next step. */
    private static final Duration SOON = Duration.ofSeconds(3);

    private static final int ROWS_PER_SCRIPT = 125;

    /** With nothing on offer, ranks only tell losers their positions, and one page a step will do. */
    private static final int PAGES_WITH_UNITS_LEFT = 4;

    /** It blocks, and any number of copies may take it at once. True if there is nothing more to do for now. */
    public boolean step(SaleProgress progress) {
        LoadedSale known = loaded.remembered(progress.id());
        if (known != null && known.definition().raffle() == null) {
            return true;
        }
        try {
            LoadedSale sale = loaded.fresh(progress.id()).block();
            return sale != null && step(sale, progress);
        } catch (ShardNotReady replaced) {
            return false;
        }
    }

    private boolean step(LoadedSale sale, SaleProgress progress) {
        Raffle raffle = sale.definition().raffle();
        if (raffle == null || raffle.status() == Raffle.Status.SEALED) {
            return true;
        }
        LineCounts line = requireNonNull(reader.line(sale).block());
        // A Redis that lacks a ticket would pass its entry over.
        return raffle.status() == Raffle.Status.OPEN
                ? sealIfDue(sale, line)
                : line.ticketChanges() >= progress.ticketChanges()
                        && rank(sale, requireNonNull(raffle.entries()), line);
    }

    private boolean sealIfDue(LoadedSale sale, LineCounts line) {
        Instant due = sale.definition().terms().startsAt().plus(LAST_ANSWERS);
        if (!line.drawn() || clock.instant().isBefore(due)) {
            return clock.instant().plus(SOON).isBefore(due);
        }
        ledger.flush(sale, sale.first());
        ledger.await(sale);
        stock.seal(sale.id());
        return true;
    }

    private boolean rank(LoadedSale sale, long entries, LineCounts line) {
        long ranked =
                requireNonNull(new RankScript(0, List.of()).run(redis, sale).block());
        int pages = line.items().values().stream().anyMatch(item -> item.left() > 0) ? PAGES_WITH_UNITS_LEFT : 1;
        for (int n = 0; n < pages && ranked < entries; n++) {
            ranked = rankPage(sale, ranked);
        }
        return ranked >= entries
                && !requireNonNull(new SkipUnrankedScript(entries)
                        .run(redis, sale)
                        .repeat()
                        .takeWhile(more -> more)
                        .hasElements()
                        .block());
    }

    /** Ranks the rest of the page that has the next entry, or finds that another copy has. */
    private long rankPage(LoadedSale sale, long before) {
        long first = before - before % Raffle.ENTRIES_PER_PAGE;
        List<Entry> page = stock.drawn(sale.id(), first / Raffle.ENTRIES_PER_PAGE);
        long ranked = before;
        while (ranked >= first && ranked < first + page.size()) {
            int from = (int) (ranked - first);
            ranked = requireNonNull(new RankScript(
                            ranked, page.subList(from, Math.min(page.size(), from + ROWS_PER_SCRIPT)))
                    .run(redis, sale)
                    .block());
        }
        return ranked;
    }
}
