package io.seckill.stock.buyer;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.startup.RetentionPeriod;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Erases the buyers of sales that were closed before the retention period, and deletes their tickets. Lists stay as they are. */
@Component
record Retention(
        RetentionMapper rows,
        ReservationErasure reservations,
        OrderClient orders,
        ChangeLog changes,
        RetentionPeriod period,
        Clock clock) {
    private static final int BATCH = 2_000;

    @Bean
    Job erasingOldSales() {
        return Job.sweep(
                "Erasing the buyers of old sales",
                Duration.ofHours(1),
                () -> period.start(clock.instant()).ifPresent(this::eraseClosedBefore));
    }

    /** order-service is asked each time: it keeps a buyer while money is open, and may have been restored. */
    void eraseClosedBefore(Instant start) {
        for (RetentionMapper.OldSale sale : rows.closedBefore(start)) {
            if (sale.buyersErased() || erase(sale.id())) {
                orders.eraseBuyersOf(sale.id(), FeignCalls.patiently());
            }
        }
    }

    /** False if its campaign has just gained a sale. */
    private boolean erase(String saleId) {
        for (List<Long> some = rows.reservationsWithBuyers(saleId, BATCH);
                !some.isEmpty();
                some = rows.reservationsWithBuyers(saleId, BATCH)) {
            if (!reservations.erase(some)) {
                return false;
            }
        }
        int deleted;
        do {
            deleted = rows.deleteTickets(saleId, BATCH) + rows.deleteRateLimited(saleId, BATCH);
        } while (deleted > 0);
        if (rows.markErased(saleId)) {
            changes.record(Author.system("The retention period is over"), "sale.buyers_erased", saleId, null);
        }
        return true;
    }
}
