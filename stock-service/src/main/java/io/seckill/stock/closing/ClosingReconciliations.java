package io.seckill.stock.closing;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.job.Jobs;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Has order-service reconcile each sale that closes: at once, or else when it is back. No closing depends on it. */
@Component
public record ClosingReconciliations(ReconciliationMapper rows, OrderClient orders, Jobs jobs) {
    private static final String JOB = "Starting the reconciliation of a closed sale";
    private static final String UNFINISHED =
            "SELECT id AS subject FROM sales WHERE phase = 'CLOSED' AND reconciled = FALSE";

    @Bean
    Job reconcilingClosedSales() {
        return Job.of(JOB, UNFINISHED, claim -> start(claim.subject()));
    }

    public void tryNow(String saleId) {
        new RetriedTask(JOB, saleId).attempt(() -> jobs.runHere(JOB, saleId));
    }

    /** A second start would count from nothing again. */
    private void start(String saleId) {
        if (rows.isDue(saleId)) {
            orders.reconcile(saleId, FeignCalls.patiently());
            rows.markStarted(saleId);
        }
    }
}
