package io.seckill.stock.sale;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.product.Products;
import java.time.Instant;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** Pausing, resuming and closing. Each is safe to repeat. */
@Component
public record SalePhases(
        SaleUpdater updater, Sales sales, SaleMapper mapper, Products products, Losses losses, ChangeLog changes) {

    public SaleView pause(String id, Author author) {
        return updater.change(id, sale -> move(sale, Phase.PAUSED, "sale.paused", author));
    }

    public SaleView resume(String id, Author author) {
        return updater.change(id, sale -> move(sale, Phase.RUNNING, "sale.resumed", author));
    }

    /** Ends the sale. seckill-service then waits for the last purchases, and calls {@link #finishClosing}. */
    public SaleView startClosing(String id, Author author) {
        return updater.change(id, sale -> !sale.closes() && move(sale, Phase.CLOSING, "sale.closing", author));
    }

    /** The same for a sale that passes its unsold units on, unless it has just been changed. */
    public void closeIfEnded(String id, Instant now) {
        updater.change(
                id,
                sale -> !sale.closes()
                        && sale.terms().unsoldTo() != null
                        && sale.stateAt(now) == SaleState.ENDED
                        && move(sale, Phase.CLOSING, "sale.closing", Author.system("Its end has come")));
    }

    public void finishClosing(String id) {
        updater.change(id, sale -> {
            if (!sale.closes()) {
                throw Code.CONFLICT.exception("Nobody has asked to close the sale '" + id + "'.");
            }
            if (sale.phase() == Phase.CLOSED) {
                return false;
            }
            SortedMap<String, Integer> unsold = new TreeMap<>();
            if (sale.terms().unsoldTo() == null) {
                sales.items(id).forEach(item -> unsold.put(item.sku(), item.remaining()));
                mapper.returnUnsold(id);
                products.giveBack(unsold);
            }
            mapper.setPhase(id, Phase.CLOSED);
            changes.record(
                    Author.system(null),
                    "sale.closed",
                    id,
                    sale.terms().unsoldTo() == null ? "returned " + Json.text(unsold) : null);
            return true;
        });
    }

    private boolean move(Sale sale, Phase to, String action, Author author) {
        sale.refuseIfItCloses();
        if (sale.phase() == to) {
            return false;
        }
        if (to != Phase.PAUSED) {
            losses.accept(sale.id(), author);
        }
        mapper.setPhase(sale.id(), to);
        changes.record(author, action, sale.id(), null);
        return true;
    }
}
