package io.seckill.stock.sale;

import io.seckill.common.wire.sale.Phase;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The sales that a recovery has left for an operator to decide on. */
@Component
public class Losses {
    private final LossMapper losses;
    private final SaleMapper sales;
    private final SaleJournal journal;
    private final ChangeLog changes;
    private final Clock clock;

    Losses(LossMapper losses, SaleMapper sales, SaleJournal journal, ChangeLog changes, Clock clock) {
        this.losses = losses;
        this.sales = sales;
        this.journal = journal;
        this.changes = changes;
        this.clock = clock;
    }

    public List<Loss> of(String saleId) {
        return losses.of(saleId);
    }

    public List<Loss> all() {
        return losses.all();
    }

    /** Only notes it, since a later version from Kafka would undo a pause. */
    public void add(String saleId, Loss.Kind kind) {
        losses.insert(saleId, kind, clock.instant());
    }

    /** Nothing tells which sales the missing records were of. */
    @Transactional
    public void pauseAll(Loss.Kind kind, Instant createdBy) {
        losses.unclosedSales(createdBy).forEach(id -> add(id, kind));
        pauseTheirSales();
    }

    @Transactional
    public void pauseTheirSales() {
        for (Loss loss : losses.all()) {
            sales.lock(loss.saleId())
                    .filter(sale -> sale.phase() == Phase.RUNNING)
                    .ifPresent(sale -> {
                        sales.setPhase(sale.id(), Phase.PAUSED);
                        sales.advanceVersion(sale.id(), sale.version());
                        journal.changed(sale.id());
                        changes.record(Author.system(loss.detail()), "sale.paused", sale.id(), null);
                    });
        }
    }

    /** The operator takes the sale as it is. */
    @Transactional
    public void accept(String saleId, Author author) {
        List<Loss> accepted = losses.of(saleId);
        if (!accepted.isEmpty()) {
            losses.delete(saleId);
            changes.record(
                    author,
                    "sale.losses_accepted",
                    saleId,
                    accepted.stream().map(loss -> loss.kind().name()).collect(Collectors.joining(", ")));
        }
    }
}
