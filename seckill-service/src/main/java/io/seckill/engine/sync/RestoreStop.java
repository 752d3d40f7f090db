package io.seckill.engine.sync;

import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.rebuild.StopScript;
import io.seckill.engine.redis.RedisStore;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Stops every sale while a database is being recovered. Afterwards each is rebuilt, as any stopped sale is. */
@Component
class RestoreStop {
    private final RetriedTask task = new RetriedTask("Asking stock-service about restores");
    private final StockClient stock;
    private final LoadedSales loaded;
    private final RedisStore redis;
    private volatile boolean inForce;

    RestoreStop(StockClient stock, LoadedSales loaded, RedisStore redis) {
        this.stock = stock;
        this.loaded = loaded;
        this.redis = redis;
    }

    boolean isInForce() {
        return inForce;
    }

    @Scheduled(fixedDelay = 500)
    void poll() {
        task.attempt(() -> {
            inForce = stock.status().recovering();
            if (inForce) {
                loaded.all()
                        .flatMap(sale -> sale.onEachShard(shard -> new StopScript().run(redis, shard)), 16)
                        .blockLast();
            }
        });
    }
}
