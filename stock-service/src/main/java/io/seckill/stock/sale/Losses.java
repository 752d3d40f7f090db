package io.seckill.stock.sale;

import io.seckill.common.wire.sale.Phase;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** The sales that a recovery has left for an operator to decide on. Each change runs in its caller's transaction. */
@Component
public record Losses(LossMapper losses, SaleMapper sales, SaleUpdater updater, ChangeLog changes, Clock clock) {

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
    public void pauseAll(Loss.Kind kind, Instant createdBy) {
        losses.unclosedSales(createdBy).forEach(id -> add(id, kind));
        pauseTheirSales();
    }

    public void pauseTheirSales() {
        for (Loss loss : losses.all()) {
            sales.lock(loss.saleId())
                    .filter(sale -> sale.phase() == Phase.RUNNING)
                    .ifPresent(sale -> {
                        sales.setPhase(sale.id(), Phase.PAUSED);
                        updater.changed(sale);
                        changes.record(Author.system(loss.detail()), "sale.paused", sale.id(), null);
                    });
        }
    }

    /** The operator takes the sale as it is. */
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
