package io.seckill.stock.closing;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.call.FeignCalls;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Has order-service reconcile each sale that closes: at once, or else when it is back. No closing depends on it. */
@Component
public record ClosingReconciliations(ReconciliationMapper rows, OrderClient orders, Clock clock) {
    private static final RetriedTask TASK = new RetriedTask("Starting the reconciliation of a closed sale");

    /** Longer than the call may take. A second start would count from nothing again. */
    private static final Duration CLAIM = Duration.ofSeconds(90);

    public void tryNow(String saleId) {
        TASK.attempt(() -> start(saleId));
    }

    @Scheduled(fixedDelay = 2_000)
    void sweep() {
        TASK.attempt(() -> rows.due(clock.instant()).forEach(this::start));
    }

    private void start(String saleId) {
        Instant now = clock.instant();
        if (!rows.claim(saleId, now, now.plus(CLAIM))) {
            return;
        }
        try {
            orders.reconcile(saleId, FeignCalls.patiently());
        } catch (RuntimeException e) {
            rows.setDue(saleId, clock.instant());
            throw e;
        }
        rows.setDue(saleId, null);
    }
}
