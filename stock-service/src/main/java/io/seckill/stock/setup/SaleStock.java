package io.seckill.stock.setup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.FencedSale;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.change.Adjustment;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.ledger.SellOuts;
import io.seckill.stock.product.Product;
import io.seckill.stock.product.Products;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.SaleUpdater;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Moves units between a product and a sale. A rise reaches the ledger first, and a cut Redis. */
@Component
record SaleStock(
        SaleUpdater updater,
        Sales sales,
        SetupMapper mapper,
        Products products,
        SellOuts sellOuts,
        ChangeLog changes,
        Clock clock) {

    /** Adds items in the caller's transaction. The products are locked, and the unknown ones are not among them. */
    void add(String saleId, List<NewSale.Item> items, Map<String, Product> locked) {
        long total = sales.items(saleId).stream().mapToLong(SaleItem::stock).sum();
        for (NewSale.Item item : items) {
            Product product = locked.get(item.sku());
            if (product == null) {
                throw Products.unknown(item.sku());
            }
            // "All that it has" of an exhausted product is a mistake, so that asks for one unit and is refused.
            long units = requireNonNullElse(item.stock(), Math.max(1, product.available()));
            total += units;
            if (total > Limits.SALE_UNITS) {
                throw Fields.invalidField("items", "come to more than " + Limits.SALE_UNITS + " units");
            }
            products.take(product, units);
            mapper.appendItem(saleId, item.sku(), item.terms(), units);
        }
    }

    SaleView adjust(String id, Adjustment adjustment) {
        return updater.changeFenced(id, (sale, fence) -> apply(sale, adjustment, fence));
    }

    private boolean apply(Sale sale, Adjustment adjustment, Supplier<FencedSale> fence) {
        SaleItem item = sales.item(sale.id(), adjustment.sku());
        if (!changes.recordOnce(sale.id(), adjustment)) {
            return false;
        }
        sale.refuseIfItCloses();
        int delta = Math.toIntExact(adjustment.delta());
        if (delta > 0) {
            draw(sale, item, delta);
        } else {
            cut(sale, item, -delta, fence);
        }
        sales.addStock(sale.id(), item.sku(), delta);
        sellOuts.note(sale.id(), clock.instant());
        return true;
    }

    private void draw(Sale sale, SaleItem item, int units) {
        if (sales.items(sale.id()).stream().mapToLong(SaleItem::stock).sum() + units > Limits.SALE_UNITS) {
            throw Fields.invalidField("delta", "would bring the sale to more than " + Limits.SALE_UNITS + " units");
        }
        products.take(requireNonNull(products.lock(List.of(item.sku())).get(item.sku())), units);
    }

    /** Redis knows of purchases that are still on their way to the ledger, so both must have the units free. */
    private void cut(Sale sale, SaleItem item, int units, Supplier<FencedSale> fence) {
        ProblemException selling =
                Code.CONFLICT.exception("Stock can be cut only before the start or in a pause. Pause the sale first.");
        if (sale.phase() != Phase.PAUSED
                && !clock.instant().isBefore(sale.terms().startsAt())) {
            throw selling;
        }
        FencedSale redis = fence.get();
        if (redis.state() == SaleState.OPEN) {
            throw selling;
        }
        long free = Math.min(
                item.remaining(),
                redis.balance().left().getOrDefault(item.sku(), 0L)
                        - redis.line().tokens(item.sku()));
        if (free < units) {
            throw Code.NOT_ENOUGH_STOCK
                    .problem("Only " + free + " units of '" + item.sku() + "' are not held or sold, and the cut needs "
                            + units + ".")
                    .with("remaining", free)
                    .exception();
        }
        products.giveBack(new TreeMap<>(Map.of(item.sku(), units)));
    }
}
