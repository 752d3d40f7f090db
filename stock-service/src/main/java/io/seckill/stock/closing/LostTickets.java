package io.seckill.stock.closing;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.plumbing.job.Claim;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.job.Jobs;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.wire.report.Losers;
import java.time.Instant;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Has order-service make an event of each ticket that got nothing. A repeat starts from the first again, and adds none twice. */
@Component
public record LostTickets(LostTicketMapper rows, OrderClient orders, Journal journal, Jobs jobs) {
    private static final String JOB = "Telling the shop of lost tickets";
    private static final int BATCH = 1_000;

    /** One sale at a time, since it may have two million, and other sales are selling. */
    @Bean
    Job tellingOfLostTickets() {
        return Job.of(JOB, "SELECT id AS subject FROM sales WHERE phase = 'CLOSED' AND losers_told = FALSE", this::tell)
                .atOnce(1);
    }

    private void tell(Claim claim) {
        String saleId = claim.subject();
        String after = "";
        // Nobody is told that they have lost while a restore could still open the sale again.
        journal.publish();
        while (claim.isHeld()) {
            Instant createdAt = rows.createdAtIfDue(saleId).orElse(null);
            if (createdAt == null) {
                return;
            }
            List<Losers.Ticket> page = rows.page(saleId, after, BATCH);
            if (page.isEmpty()) {
                claim.commit(() -> rows.markTold(saleId));
                return;
            }
            orders.announce(saleId, new Losers(createdAt, page), FeignCalls.patiently());
            after = page.get(page.size() - 1).buyerId();
        }
    }

    /** For a test sale's removal, which no further event may follow. */
    public void stop(String saleId) {
        rows.markTold(saleId);
        jobs.awaitFree(JOB, saleId);
    }
}
