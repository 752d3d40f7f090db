package io.seckill.engine.sale;

import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Puts the warm-up's sales into Redis. They are on no list, and their keys expire. */
@Component
record WarmUpSaleLoader(RedisStore redis, LoadedSales loaded, WarmUpSales sales) {
    private static final int PLENTY = 1_000_000_000;
    private static final String KEY = "00".repeat(32);

    boolean has(String saleId) {
        return sales.includes(saleId);
    }

    Mono<LoadedSale> open(String saleId) {
        int stock = saleId.equals(sales.soldOut()) ? 0 : PLENTY;
        // It is paused, so that nobody is admitted.
        boolean line = saleId.equals(sales.line());
        SaleDefinition sale = new SaleDefinition(
                saleId,
                1,
                line ? Phase.PAUSED : Phase.RUNNING,
                1,
                line ? SaleTerms.MADE_UP_LINE : SaleTerms.MADE_UP,
                List.of(new SaleDefinition.Item(
                        WarmUpSales.SKU, "Item", 1, 1, stock, null, null, null, null, null, null)),
                KEY,
                line ? KEY : null,
                null,
                null,
                false,
                false,
                null);
        return new OpenWarmUpSaleScript(sale)
                .run(redis, LoadedSale.of(sale, 1).first())
                .then(loaded.fresh(saleId));
    }
}
