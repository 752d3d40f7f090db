package io.seckill.engine.closing;

import static java.util.Objects.requireNonNull;

import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.sale.CampaignProgress;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.rebuild.LedgerWait;
import io.seckill.engine.rebuild.StopScript;
import io.seckill.engine.redis.CampaignShard;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Locks;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.SaleHead;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;

/** Closes a sale that Redis has ended, and frees its keys. */
@Component
public class SaleCloser {
    private static final Logger log = LoggerFactory.getLogger(SaleCloser.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** The sales that were warned of. */
    private final Set<String> unknown = ConcurrentHashMap.newKeySet();

    private final StockClient stock;
    private final RedisStore redis;
    private final LoadedSales loaded;
    private final LedgerWait ledger;
    private final Backlog backlog;
    private final Locks locks;

    SaleCloser(
            StockClient stock, RedisStore redis, LoadedSales loaded, LedgerWait ledger, Backlog backlog, Locks locks) {
        this.stock = stock;
        this.redis = redis;
        this.loaded = loaded;
        this.ledger = ledger;
        this.backlog = backlog;
        this.locks = locks;
    }

    /** Unsold units go back only when every purchase is an order, or one that was accepted could be rejected. */
    public void close(LoadedSale ended) throws InterruptedException {
        locks.ifFree(ended.id(), () -> {
            ended.shards().forEach(shard -> ledger.flush(ended, shard));
            ledger.await(ended);
            if (backlog.awaitOrders(PATIENCE)) {
                stock.closed(ended.id());
                freeIfClosed(ended.id());
            }
        });
    }

    /** Deletes only on stock-service's word that this very sale is closed. */
    public void freeIfClosed(String saleId) {
        SaleDefinition sale = stock.definition(saleId).orElse(null);
        if (sale == null) {
            leaveUnknown(saleId);
        } else if (sale.id().equals(saleId) && sale.phase() == Phase.CLOSED) {
            free(sale);
        }
    }

    /** The first head goes last but for the list, so that another copy can finish this. */
    private void free(SaleDefinition sale) {
        SaleHead head = requireNonNull(redis.head(sale.id()).block());
        long newest = Math.max(sale.generation(), Math.max(head.generation(), head.loading()));
        List<ShardKeys> shards = new ArrayList<>(LoadedSale.of(sale, newest).shards());
        Collections.reverse(shards);
        Flux.fromIterable(shards)
                .concatMap(
                        shard -> redis.discard(shard, head.generation(), newest).then(redis.delete(shard)))
                .blockLast();
        if (sale.campaign() != null) {
            leaveCampaign(sale.id(), stock.campaign(sale.campaign().id()));
        }
        redis.unlistSale(sale.id()).block();
        log.info("Freed the keys of the closed sale {}", sale.id());
    }

    /** The last sale takes the counts with it. A later one loads them from the ledger again. */
    private void leaveCampaign(String saleId, CampaignProgress campaign) {
        if (campaign.isOver()) {
            Flux.fromIterable(CampaignShard.of(campaign.id(), campaign.shards()))
                    .flatMap(redis::deleteCounts)
                    .blockLast();
        }
        redis.forgetCampaign(saleId).block();
    }

    /** A removed test sale may have left its id in the list, and nothing else. Any other could only sell what the ledger rejects. */
    private void leaveUnknown(String saleId) {
        SaleHead head = requireNonNull(redis.head(saleId).block());
        if (head.generation() == 0 && head.loading() == 0) {
            redis.unlistSale(saleId).block();
            return;
        }
        loaded.fresh(saleId)
                .flatMap(sale -> sale.onEachShard(shard -> new StopScript().run(redis, shard)))
                .block();
        if (unknown.add(saleId)) {
            log.warn(
                    "Redis has the sale {}, which stock-service does not know. It is stopped, and its keys are kept. "
                            + "Check that stock-service has the right database",
                    saleId);
        }
    }
}
