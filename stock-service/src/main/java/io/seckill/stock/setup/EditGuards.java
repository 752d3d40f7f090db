package io.seckill.stock.setup;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Term;
import io.seckill.common.wire.request.Terms;
import io.seckill.common.wire.sale.FencedSale;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.change.FieldChange;
import io.seckill.stock.sale.Sale;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** What an edit has to know of Redis, which is fenced and asked only if need be. */
record EditGuards(Sale sale, Supplier<FencedSale> fence, Clock clock) {
    /** Redis's clock starts a sale, and a start that was moved back does not undo purchases. */
    boolean hasStarted() {
        if (!clock.instant().isBefore(sale.terms().startsAt())) {
            return true;
        }
        FencedSale redis = fence.get();
        return redis.state() == SaleState.OPEN
                || redis.balance().purchases() > 0
                || redis.line().drawn();
    }

    /** Refuses a change to any of the fields that the start has fixed. */
    void refuseIfTooLate(List<Terms.Field> fields, List<FieldChange> changes) {
        List<String> changed = changes.stream().map(FieldChange::field).toList();
        fields.stream()
                .filter(field -> changed.contains(field.name()))
                .map(Terms.Field::term)
                .filter(sale.terms()::fixesAtTheStart)
                .min(Comparator.comparing(Term::until))
                .filter(term -> hasStarted())
                .ifPresent(term -> {
                    throw Code.CONFLICT.exception(term.tooLate());
                });
    }

    long waitingFor(String sku) {
        LineCounts.Item inLine = fence.get().line().items().get(sku);
        return inLine == null ? 0 : inLine.waiting();
    }
}
