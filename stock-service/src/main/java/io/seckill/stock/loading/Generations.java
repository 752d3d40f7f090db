package io.seckill.stock.loading;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.NewGeneration;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Numbers the loads of a sale into Redis. They are counted here because a counter in Redis would die with Redis. */
@Component
public class Generations {
    private final GenerationMapper mapper;
    private final Sales sales;
    private final Reservations reservations;
    private final ChangeLog changes;

    Generations(GenerationMapper mapper, Sales sales, Reservations reservations, ChangeLog changes) {
        this.mapper = mapper;
        this.sales = sales;
        this.reservations = reservations;
        this.changes = changes;
    }

    @Transactional
    public SaleView request(String id, Author author) {
        sales.lock(id).refuseIfItCloses();
        if (mapper.request(id)) {
            changes.record(author, "sale.rebuild_requested", id, null);
        }
        return sales.view(id);
    }

    @Transactional
    NewGeneration next(String id) {
        if (sales.lock(id).phase() == Phase.CLOSED) {
            throw Code.CONFLICT.exception("The sale '" + id + "' is closed, so it is never loaded.");
        }
        mapper.advance(id);
        return new NewGeneration(mapper.last(id), sales.definition(id));
    }

    /** From here on, a purchase of an older generation tells the ledger that this one has missed it. */
    @Transactional
    Snapshot snapshot(String id, long number) {
        if (!mapper.snapshot(id, number)) {
            throw superseded(id, number);
        }
        return new Snapshot(sales.definition(id), reservations.balance(id));
    }

    @Transactional
    void open(String id, long number, String cause) {
        long before = sales.lock(id).generation();
        if (!mapper.open(id, number)) {
            throw superseded(id, number);
        }
        if (before > 0 && before < number) {
            changes.record(Author.system(cause), "sale.rebuilt", id, "generation " + number);
        }
    }

    private static ProblemException superseded(String id, long number) {
        return Code.CONFLICT.exception("Generation " + number + " is not the newest of the sale '" + id + "'.");
    }
}
