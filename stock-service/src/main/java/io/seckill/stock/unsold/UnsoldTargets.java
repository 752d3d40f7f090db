package io.seckill.stock.unsold;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Fields;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.SaleUpdater;
import io.seckill.stock.sale.Sales;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Checks that a sale's unsold units can go where it says. It runs after a change's writes, which a refusal rolls back. */
@Component
public record UnsoldTargets(Sales sales, UnsoldMapper rows, SaleUpdater updater) {
    /** For a change that goes on to lock products or a campaign, since sales are locked before those. */
    public void lockChain(@Nullable String first) {
        Set<String> passed = new HashSet<>();
        for (String id = first; id != null && passed.add(id); ) {
            id = sales.lockIfExists(id).map(sale -> sale.terms().unsoldTo()).orElse(null);
        }
    }

    /** Checks the sale's target, if it has one, and lets that sale know. */
    public void link(Sale source) {
        String id = source.terms().unsoldTo();
        if (id == null) {
            return;
        }
        Sale target = sales.lockIfExists(id).orElseThrow(() -> invalid("names no sale: '" + id + "'"));
        refuseCircle(source, target);
        if (target.closes()) {
            throw invalid("names a sale that is closed: '" + id + "'");
        }
        if (target.terms().test() != source.terms().test()) {
            throw invalid("cannot join a test sale and a real one");
        }
        if (!endsLater(target, source)) {
            throw invalid("must name a later sale, and '" + id + "' ends at "
                    + target.terms().endsAt());
        }
        lacking(source, target).ifPresent(sku -> {
            throw invalid("names a sale without the item '" + sku + "': '" + id + "'");
        });
        if (!target.receivesUnsold()) {
            rows.markReceivesUnsold(id);
            updater.changed(target);
        }
    }

    /** Checks that a changed sale still suits those that name it. */
    public void checkSources(Sale target) {
        for (Sale source : sales.unclosedSourcesOf(target.id())) {
            if (!endsLater(target, source)) {
                throw Fields.invalidField(
                        "endsAt", "must be after the end of '" + source.id() + "', whose unsold units come here");
            }
            lacking(source, target).ifPresent(sku -> {
                throw Fields.invalidField(
                        "items", "must keep '" + sku + "', since the unsold units of '" + source.id() + "' come here");
            });
        }
    }

    /** The sales are locked on the way, so two changes cannot close a circle together. */
    private void refuseCircle(Sale source, Sale target) {
        Set<String> passed = new LinkedHashSet<>(List.of(source.id()));
        for (Sale next = target;
                next != null;
                next = next.terms().unsoldTo() == null
                        ? null
                        : sales.lockIfExists(next.terms().unsoldTo()).orElse(null)) {
            if (!passed.add(next.id())) {
                throw invalid("would make a circle: " + String.join(", ", passed) + ", " + next.id());
            }
        }
    }

    private static boolean endsLater(Sale target, Sale source) {
        return target.terms().endsAt() == null
                || target.terms()
                        .endsAt()
                        .isAfter(requireNonNullElse(
                                source.terms().endsAt(), source.terms().startsAt()));
    }

    private Optional<String> lacking(Sale source, Sale target) {
        Set<String> offered =
                sales.items(target.id()).stream().map(SaleItem::sku).collect(Collectors.toSet());
        return sales.items(source.id()).stream()
                .map(SaleItem::sku)
                .filter(sku -> !offered.contains(sku))
                .findFirst();
    }

    private static ProblemException invalid(String complaint) {
        return Fields.invalidField("unsoldTo", complaint);
    }
}
