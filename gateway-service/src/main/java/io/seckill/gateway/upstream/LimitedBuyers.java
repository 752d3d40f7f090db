package io.seckill.gateway.upstream;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.report.LimitedBuyer;
import io.seckill.gateway.limit.TemporaryBlocks;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Tells stock-service, for a sale's report, who has hit their own rate limit there. Each is told of once, however they go on. */
@Component
class LimitedBuyers {
    private static final int MOST_REMEMBERED = 100_000;
    private static final int PER_SECOND = 1_000;

    private final RetriedTask task = new RetriedTask("Reporting buyers who hit their rate limit");
    private final BlockingQueue<LimitedBuyer> untold = new LinkedBlockingQueue<>(MOST_REMEMBERED);
    private final Cache<LimitedBuyer, Boolean> known = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(10))
            .maximumSize(MOST_REMEMBERED)
            .build();
    private final TemporaryBlocks blocks;
    private final ServiceClient services;

    LimitedBuyers(TemporaryBlocks blocks, ServiceClient services) {
        this.blocks = blocks;
        this.services = services;
    }

    /** After a 429, which may also be their address's. */
    void refused(String saleId, String buyerId) {
        LimitedBuyer buyer = new LimitedBuyer(saleId, buyerId);
        if (known.getIfPresent(buyer) == null && blocks.risk(buyerId) != BuyerRisk.GOOD && untold.offer(buyer)) {
            known.put(buyer, true);
        }
    }

    @Scheduled(fixedDelay = 1_000)
    void report() {
        List<LimitedBuyer> some = untold.stream().limit(PER_SECOND).toList();
        if (!some.isEmpty() && task.attempt(() -> services.reportLimited(some).block())) {
            some.forEach(told -> untold.remove());
        }
    }
}
