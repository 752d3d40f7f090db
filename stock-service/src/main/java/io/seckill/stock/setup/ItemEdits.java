package io.seckill.stock.setup;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.EditConflict;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Terms;
import io.seckill.stock.change.FieldChange;
import io.seckill.stock.product.Products;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.Sales;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.NullNode;

/** The {@code items} of a sale's {@code PATCH}. Each changes the item that it names, with {@code stock} adds it, or with {@code remove} removes it. */
@Component
record ItemEdits(Sales sales, SetupMapper mapper, SaleStock stock, Products products) {
    /** By SKU. */
    static Map<String, Fields> parse(Fields body) {
        Map<String, Fields> edits = new LinkedHashMap<>();
        for (Fields item : body.has("items") ? body.objects("items", 2 * Limits.SALE_ITEMS) : List.<Fields>of()) {
            String sku = item.only(Terms.names(ItemTerms.FIELDS, "sku", "stock", "remove"))
                    .sku();
            if (edits.put(sku, item) != null) {
                throw item.invalid("sku", "repeats '" + sku + "'");
            }
        }
        return edits;
    }

    /** An item that is gone and was to be removed is no conflict, so that a removal is safe to repeat. */
    List<EditConflict> conflicts(Sale sale, Map<String, Fields> edits, Map<String, Fields> expected) {
        Map<String, SaleItem> known = bySku(sale);
        List<EditConflict> conflicts = new ArrayList<>();
        expected.forEach((sku, seen) -> {
            seen.only(Terms.names(ItemTerms.FIELDS, "sku"));
            if (Stream.of(Terms.names(ItemTerms.FIELDS)).noneMatch(seen::mentions)) {
                throw seen.invalid("price", "is required, or another of the item's fields");
            }
            SaleItem item = known.get(sku);
            Fields edit = edits.getOrDefault(sku, Fields.NONE);
            if (item != null) {
                conflicts.addAll(EditConflict.among(given -> Terms.edit(ItemTerms.of(item), given), sku, edit, seen));
            } else if (!edit.flag("remove")) {
                throw Refusals.unknownItem(sale.id(), sku).exception();
            }
        });
        return conflicts;
    }

    private Map<String, SaleItem> bySku(Sale sale) {
        return sales.items(sale.id()).stream().collect(Collectors.toMap(SaleItem::sku, item -> item));
    }

    List<FieldChange> apply(Sale sale, Map<String, Fields> edits, EditGuards guards) {
        Map<String, SaleItem> known = bySku(sale);
        List<FieldChange> changes = new ArrayList<>();
        List<NewSale.Item> added = new ArrayList<>();
        edits.forEach((sku, edit) -> {
            SaleItem item = known.get(sku);
            if (edit.flag("remove")) {
                edit.only("sku", "remove");
                if (item != null) {
                    changes.add(remove(item, guards));
                }
            } else if (item != null) {
                changes.addAll(change(item, edit, guards));
            } else if (!edit.has("stock")) {
                throw Refusals.unknownItem(sale.id(), sku).exception();
            } else {
                added.add(NewSale.Item.parse(edit));
            }
        });
        if (!added.isEmpty()) {
            changes.addAll(add(sale, added, guards));
        }
        List<SaleItem> after = sales.items(sale.id());
        if (after.isEmpty() || after.size() > Limits.SALE_ITEMS) {
            throw Fields.invalidField("items", "must leave the sale with 1 to " + Limits.SALE_ITEMS + " items");
        }
        ItemTerms.checkTexts(after.stream().map(ItemTerms::of).toList());
        return changes;
    }

    private List<FieldChange> change(SaleItem item, Fields edit, EditGuards guards) {
        // An addition may be sent again, but never replaces the terms that someone else has given the item.
        if (edit.mentions("stock")
                && (edit.number("stock", 0, Limits.SALE_UNITS) != item.stock() || guards.hasStarted())) {
            throw edit.invalid("stock", "is changed only by an adjustment, which says by how much");
        }
        if (!edit.has("price")
                && Stream.of(Terms.names(ItemTerms.FIELDS)).skip(1).noneMatch(edit::mentions)) {
            throw edit.invalid("price", "is required");
        }
        ItemTerms before = ItemTerms.of(item);
        ItemTerms after = before.edited(edit);
        if (edit.mentions("stock") && !after.equals(before)) {
            throw Code.CONFLICT.exception("The sale has the item '" + item.sku()
                    + "' already, on other terms, so nothing was saved. To change those, leave 'stock' out.");
        }
        List<FieldChange> changes = FieldChange.between(Json.tree(before), Json.tree(after));
        guards.refuseIfTooLate(ItemTerms.FIELDS, changes);
        if (!after.keepsRatesOf(before)) {
            String what = "no rate of '" + item.sku() + "' can be removed, and no other made the first";
            refuseAfterTheStart(guards, what);
            if (guards.waitingFor(item.sku()) > 0) {
                throw Code.CONFLICT.exception("Buyers are waiting, so " + what + ".");
            }
        }
        mapper.setItemTerms(item.saleId(), item.sku(), after);
        return changes.stream()
                .map(change -> new FieldChange(change.field(), item.sku(), change.from(), change.to()))
                .toList();
    }

    private List<FieldChange> add(Sale sale, List<NewSale.Item> added, EditGuards guards) {
        refuseAfterTheStart(guards, "no item can be added");
        List<String> skus = added.stream().map(NewSale.Item::sku).toList();
        stock.add(sale.id(), added, products.lock(skus));
        return sales.items(sale.id()).stream()
                .filter(item -> skus.contains(item.sku()))
                .map(item ->
                        new FieldChange("stock", item.sku(), NullNode.getInstance(), IntNode.valueOf(item.stock())))
                .toList();
    }

    private FieldChange remove(SaleItem item, EditGuards guards) {
        refuseAfterTheStart(guards, "no item can be removed");
        if (guards.waitingFor(item.sku()) > 0) {
            throw Code.CONFLICT.exception("Buyers are waiting for '" + item.sku() + "', so it cannot be removed.");
        }
        mapper.deleteItem(item.saleId(), item.sku());
        products.giveBack(new TreeMap<>(Map.of(item.sku(), item.stock())));
        return new FieldChange("stock", item.sku(), IntNode.valueOf(item.stock()), NullNode.getInstance());
    }

    private static void refuseAfterTheStart(EditGuards guards, String what) {
        if (guards.hasStarted()) {
            throw Code.CONFLICT.exception("The sale has started, so " + what + ".");
        }
    }
}
