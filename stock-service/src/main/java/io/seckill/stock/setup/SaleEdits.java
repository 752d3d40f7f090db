package io.seckill.stock.setup;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.EditConflict;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Term;
import io.seckill.common.wire.request.Terms;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.FieldChange;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleUpdater;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import io.seckill.stock.unsold.UnsoldTargets;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * {@code PATCH} of a sale. It sets what it names and nothing else. With {@code expected}, it does so only if the values
 * that the caller saw still hold under the sale's row lock, so an old page cannot undo what happened since.
 */
@Component
record SaleEdits(
        SaleUpdater updater,
        Sales sales,
        SetupMapper mapper,
        ItemEdits items,
        UnsoldTargets targets,
        BuyerLists lists,
        ChangeLog changes,
        Clock clock) {
    SaleView edit(String id, Fields body, String keyName) {
        Map<Boolean, List<Terms.Field>> editable = SaleTerms.FIELDS.stream()
                .collect(Collectors.partitioningBy(field -> field.term().until() != Term.Until.CREATION));
        for (String fixed : Terms.names(requireNonNull(editable.get(false)), "id")) {
            if (body.mentions(fixed)) {
                throw body.invalid(fixed, "is fixed when a sale is created");
            }
        }
        List<Terms.Field> fields = requireNonNull(editable.get(true));
        body.only(Terms.names(fields, "items", "reason", "expected"));
        Fields expected = body.object("expected").only(Terms.names(fields, "items"));
        NewSale.checkAudience(body);
        if (body.has("audience")) {
            lists.requireExists(body.name("audience"));
        }
        Author author = Author.of(keyName, body);
        Map<String, Fields> itemEdits = ItemEdits.parse(body);
        return updater.changeFenced(id, (sale, fence) -> {
            sale.refuseIfItCloses();
            refuseIfOutdated(sale, body, itemEdits, expected);
            return apply(sale, body, itemEdits, author, new EditGuards(sale, fence, clock));
        });
    }

    private void refuseIfOutdated(Sale sale, Fields body, Map<String, Fields> itemEdits, Fields expected) {
        EditConflict.Values values = given -> {
            Map<String, @Nullable Object> all = sale.terms().values();
            all.putAll(Terms.editsIn(given, SaleTerms.FIELDS));
            return all;
        };
        List<EditConflict> conflicts = new ArrayList<>(EditConflict.among(values, null, body, expected));
        conflicts.addAll(items.conflicts(sale, itemEdits, ItemEdits.parse(expected)));
        EditConflict.refuseAny("sale", conflicts);
    }

    private boolean apply(Sale sale, Fields body, Map<String, Fields> itemEdits, Author author, EditGuards guards) {
        SaleTerms after = sale.terms().edit(body);
        after.checkTimes(body);
        List<FieldChange> ofTerms = FieldChange.between(Json.tree(sale.terms()), Json.tree(after));
        List<FieldChange> differences = new ArrayList<>(ofTerms);
        if (!itemEdits.isEmpty()) {
            targets.lockChain(after.unsoldTo());
        }
        differences.addAll(items.apply(sale, itemEdits, guards));
        guards.refuseIfTooLate(SaleTerms.FIELDS, ofTerms);
        if (differences.isEmpty()) {
            return false;
        }
        mapper.setTerms(sale.id(), after);
        if (differences.stream().map(FieldChange::field).anyMatch(Set.of("unsoldTo", "endsAt", "stock")::contains)) {
            targets.link(sales.get(sale.id()));
            targets.checkSources(sales.get(sale.id()));
        }
        changes.recordAll(
                author,
                List.of(new ChangeLog.Entry(
                        "sale.edited",
                        sale.id(),
                        FieldChange.describe(differences),
                        Map.of("currency", after.currency(), "fields", differences))));
        return true;
    }
}
