package io.seckill.engine.sale;

import io.seckill.common.json.Json;
import io.seckill.common.sale.Phase;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.LoadedSales;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.Store;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Puts the warm-up's sales into Redis. They are on no list, and their keys expire. */
@Component
class WarmUpStage {
    private static final Script STAGE = new Script("stage-warm-up");
    private static final int PLENTY = 1_000_000_000;

    private final Store store;
    private final LoadedSales loaded;
    private final WarmUpSales sales;

    WarmUpStage(Store store, LoadedSales loaded, WarmUpSales sales) {
        this.store = store;
        this.loaded = loaded;
        this.sales = sales;
    }

    boolean has(String saleId) {
        return sales.includes(saleId);
    }

    Mono<LoadedSale> open(String saleId) {
        int stock = saleId.equals(sales.open()) ? PLENTY : 0;
        SaleDefinition sale = new SaleDefinition(
                saleId,
                1,
                Phase.RUNNING,
                "Warm-up",
                "INSTANT",
                "CNY",
                Instant.EPOCH,
                null,
                1,
                1,
                1,
                true,
                "00".repeat(32),
                1,
                List.of(new SaleDefinition.Item(WarmUpSales.SKU, "Item", 1, 1, stock)),
                "NEVER",
                null,
                null,
                null);
        return store.run(
                        STAGE,
                        LoadedSale.of(sale, 1).shards().get(0),
                        List.of(Json.text(sale), WarmUpSales.SKU, Integer.toString(stock)))
                .then(loaded.fresh(saleId));
    }
}
