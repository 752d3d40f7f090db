package io.seckill.orders.release;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Expires unpaid orders. Copies skip each other's rows, and those of a payment or a cancel that is under way. */
@Component
class Expiry {
    private static final int BATCH = 1_000;

    private final RetriedTask task = new RetriedTask("Expiring orders");
    private final ReleaseMapper overdue;
    private final Orders orders;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Expiry(ReleaseMapper overdue, Orders orders, TransactionTemplate transaction, Clock clock) {
        this.overdue = overdue;
        this.orders = orders;
        this.transaction = transaction;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 250)
    void run() {
        task.drain(() -> expireBatch(clock.instant()) == BATCH);
    }

    int expireBatch(Instant now) {
        return requireNonNull(transaction.execute(status -> {
            List<Long> seqs = overdue.lockOverdue(now, BATCH);
            if (!seqs.isEmpty()) {
                orders.changeAll(seqs, Transition.EXPIRE, null);
            }
            return seqs.size();
        }));
    }
}
