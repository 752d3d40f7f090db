package io.seckill.engine.rebuild;

import static java.util.Objects.requireNonNull;

import io.seckill.common.client.StockClient;
import io.seckill.common.wire.ledger.HeldUnits;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.CampaignProgress;
import io.seckill.engine.rebuild.CampaignCountsScript.Counted;
import io.seckill.engine.redis.CampaignShard;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Locks;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.stock.PagePrefetch;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Gives a campaign's counts in Redis what no open sale keeps up to date: the units held in closed sales, and in those that
 * Redis has lost and not rebuilt yet. Each step blocks, and any number of copies may take it at once.
 */
@Component
public record CampaignLoad(StockClient stock, RedisStore redis, LedgerWait ledger, Locks locks) {
    private static final int ROWS_PER_SCRIPT = 250;
    private static final Duration POLL = Duration.ofMillis(100);
    private static final int MOST_POLLS = 300;

    /** A shard, with the sales that it counts. */
    private record Shard(CampaignCountsScript counts, Map<String, Counted> sales) {}

    /** Returns when every sale of the campaign is counted. No sale may open before that. */
    void awaitCounted(String campaignId) throws InterruptedException {
        for (int polls = 0; polls < MOST_POLLS; polls++) {
            CampaignProgress campaign = stock.campaign(campaignId);
            if (missing(campaign).isEmpty()) {
                nameTestSales(campaign);
                return;
            }
            for (CampaignProgress.Sale sale : missing(campaign)) {
                loadIfBehind(campaign, sale);
            }
            Thread.sleep(polls == 0 ? 0 : POLL.toMillis());
        }
        throw Code.UNAVAILABLE.exception(
                "Another copy is still loading the counts of the campaign " + campaignId + ".");
    }

    /** Their units count only in one another. */
    private void nameTestSales(CampaignProgress campaign) {
        List<String> tests = campaign.sales().stream()
                .filter(CampaignProgress.Sale::test)
                .map(CampaignProgress.Sale::id)
                .toList();
        Flux.fromIterable(CampaignShard.of(campaign.id(), campaign.shards()))
                .flatMap(shard -> new CampaignCountsScript(redis, shard).setTests(tests))
                .blockLast();
    }

    private List<CampaignProgress.Sale> missing(CampaignProgress campaign) {
        List<Shard> shards = read(campaign);
        return campaign.sales().stream()
                .filter(sale -> shards.stream().anyMatch(shard -> !shard.sales().containsKey(sale.id())))
                .toList();
    }

    /** Follows the closed sales, and forgets test sales that were removed. */
    public void catchUp(CampaignProgress campaign) throws InterruptedException {
        nameTestSales(campaign);
        List<Shard> shards = read(campaign);
        for (CampaignProgress.Sale sale : campaign.sales()) {
            if (sale.closed() && shards.stream().anyMatch(shard -> isBehind(shard, sale))) {
                loadIfBehind(campaign, sale);
            } else if (sale.closed()) {
                follow(campaign, sale, shards);
            }
        }
        Set<String> removed = shards.stream()
                .flatMap(shard -> shard.sales().keySet().stream())
                .collect(Collectors.toCollection(HashSet::new));
        campaign.sales().forEach(sale -> removed.remove(sale.id()));
        if (!removed.isEmpty()) {
            // One may have been created since the progress was read.
            stock.campaign(campaign.id()).sales().forEach(sale -> removed.remove(sale.id()));
            removed.forEach(saleId -> onEach(shards, shard -> shard.counts().remove(saleId)));
        }
    }

    /** A closed sale's own counts are replaced, since nothing would notice if Redis had lost some of them. */
    private static boolean isBehind(Shard shard, CampaignProgress.Sale sale) {
        Counted counted = shard.sales().get(sale.id());
        return counted == null || (sale.closed() && !counted.load().equals(loadOf(sale)));
    }

    private static String loadOf(CampaignProgress.Sale sale) {
        return (sale.closed() ? "c" : "l") + sale.generation();
    }

    private void loadIfBehind(CampaignProgress campaign, CampaignProgress.Sale sale) throws InterruptedException {
        locks.ifFree("counts:" + sale.id(), () -> {
            List<Shard> behind = read(campaign).stream()
                    .filter(shard -> isBehind(shard, sale))
                    .toList();
            if (!behind.isEmpty()) {
                load(campaign, sale, behind);
            }
        });
    }

    private void load(CampaignProgress campaign, CampaignProgress.Sale sale, List<Shard> shards) {
        Counted load = new Counted(sale.id(), loadOf(sale), sale.releases());
        String attempt = UUID.randomUUID().toString();
        onEach(shards, shard -> shard.counts().begin(attempt));
        if (sale.generation() > 0) {
            if (!sale.closed()) {
                ledger.awaitPurchases(sale.id());
            }
            PagePrefetch.<HeldUnits>forEach(
                    cursor -> stock.held(sale.id(), cursor),
                    page -> onEach(
                            shards,
                            shard -> Flux.fromIterable(atHome(campaign, shard, page))
                                    .buffer(ROWS_PER_SCRIPT)
                                    .concatMap(rows -> shard.counts().count(load, rows))
                                    .then()));
        }
        onEach(shards, shard -> shard.counts().finish(load, attempt, sale.closed()));
    }

    private void follow(CampaignProgress campaign, CampaignProgress.Sale sale, List<Shard> shards) {
        long reached = shards.stream()
                .mapToLong(shard -> requireNonNull(shard.sales().get(sale.id())).releases())
                .min()
                .orElseThrow();
        for (long after = reached; after < sale.releases(); after += ROWS_PER_SCRIPT) {
            Counted from = new Counted(sale.id(), loadOf(sale), after);
            long upTo = Math.min(sale.releases(), after + ROWS_PER_SCRIPT);
            List<HeldUnits> held = stock.heldAfter(sale.id(), after, upTo);
            onEach(shards, shard -> shard.counts().follow(from, upTo, atHome(campaign, shard, held)));
        }
    }

    private static List<HeldUnits> atHome(CampaignProgress campaign, Shard shard, List<HeldUnits> held) {
        return held.stream()
                .filter(one -> LoadedSale.homeAmong(campaign.shards(), one.holder())
                        == shard.counts().shard().number())
                .toList();
    }

    private List<Shard> read(CampaignProgress campaign) {
        return requireNonNull(Flux.fromIterable(CampaignShard.of(campaign.id(), campaign.shards()))
                .map(shard -> new CampaignCountsScript(redis, shard))
                .flatMap(counts -> counts.read()
                        .map(sales -> new Shard(
                                counts, sales.stream().collect(Collectors.toMap(Counted::saleId, sale -> sale)))))
                .collectList()
                .block());
    }

    private static void onEach(List<Shard> shards, Function<Shard, Mono<Void>> script) {
        Flux.fromIterable(shards).flatMap(script).blockLast();
    }
}
