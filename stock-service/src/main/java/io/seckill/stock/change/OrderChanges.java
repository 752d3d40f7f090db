package io.seckill.stock.change;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.wire.correction.ReportedChange;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Limits;
import java.util.List;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Fetches the changes that were made in order-service: refunds, extensions and webhooks. */
@Component
public class OrderChanges {
    private final RetriedTask task = new RetriedTask("Fetching changes from order-service");
    private final OrderClient orders;
    private final ChangeLog changes;
    private final Journal journal;

    OrderChanges(OrderClient orders, ChangeLog changes, Journal journal) {
        this.journal = journal;
        this.orders = orders;
        this.changes = changes;
    }

    /** While order-service is away, its changes wait there. */
    @Scheduled(fixedDelay = 2_000)
    public void fetchIfPossible() {
        task.attempt(this::fetch);
    }

    public void fetch() {
        List<ReportedChange> some;
        do {
            some = orders.oldest();
            if (!some.isEmpty()) {
                changes.recordReported(some);
                // order-service forgets them next.
                if (!journal.awaitPublished()) {
                    throw Refusals.KAFKA_AWAY.exception();
                }
                orders.fetched(some.stream().map(ReportedChange::id).toList());
            }
        } while (some.size() == Limits.PAGE_SIZE);
    }
}
