package io.seckill.engine.sync;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.background.KeyedTasks;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.sale.CampaignProgress;
import io.seckill.engine.rebuild.CampaignLoad;
import java.time.Duration;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps the counts of each running campaign in step with its closed sales, which {@link SalePoller} no longer follows. */
@Component
class CampaignPoller implements DisposableBean {
    private final RetriedTask polling = new RetriedTask("Asking stock-service for changes to campaigns");
    private final KeyedTasks steps = new KeyedTasks("Keeping a campaign up to date in Redis", 4);

    /** Redis can lose counts without any change in MySQL, so what was reached is checked again after a while. */
    private final Cache<CampaignProgress, Boolean> reached =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(2)).build();

    private final StockClient stock;
    private final CampaignLoad load;

    CampaignPoller(StockClient stock, CampaignLoad load) {
        this.stock = stock;
        this.load = load;
    }

    @Scheduled(fixedDelay = 1_000)
    void poll() {
        polling.attempt(() -> stock.running().forEach(this::start));
    }

    private void start(CampaignProgress campaign) {
        if (reached.getIfPresent(campaign) == null) {
            steps.start(campaign.id(), () -> {
                load.catchUp(campaign);
                reached.put(campaign, true);
            });
        }
    }

    @Override
    public void destroy() {
        steps.close();
    }
}
