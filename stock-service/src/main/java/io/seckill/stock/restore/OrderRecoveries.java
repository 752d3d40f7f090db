package io.seckill.stock.restore;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.ledger.RestoreStatus;
import io.seckill.stock.sale.Loss;
import io.seckill.stock.sale.Losses;
import java.time.Instant;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Follows the recoveries of order-service's database, since it is this service that stops and pauses the sales. */
@Component
public class OrderRecoveries {
    private final RetriedTask task = new RetriedTask("Asking order-service about restores");
    private final OrderClient orders;
    private final OrderRecoveryMapper handled;
    private final Losses losses;
    private final TransactionTemplate transaction;
    private volatile RestoreStatus known = new RestoreStatus(false, null);

    OrderRecoveries(OrderClient orders, OrderRecoveryMapper handled, Losses losses, TransactionTemplate transaction) {
        this.orders = orders;
        this.handled = handled;
        this.losses = losses;
        this.transaction = transaction;
    }

    /** While order-service is away, what it last said holds. */
    public boolean isUnderWay() {
        return known.recovering();
    }

    @Scheduled(fixedDelay = 200)
    void follow() {
        task.attempt(() -> {
            RestoreStatus status = orders.status(known);
            Instant incompleteAt = status.incompleteAt();
            if (!status.recovering() && incompleteAt != null && !handled.has(incompleteAt)) {
                transaction.executeWithoutResult(unused -> {
                    handled.insert(incompleteAt);
                    losses.pauseAll(Loss.Kind.ORDER_RECORDS_GONE, incompleteAt);
                });
            }
            known = status;
        });
    }
}
