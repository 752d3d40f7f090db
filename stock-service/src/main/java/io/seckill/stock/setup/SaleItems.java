package io.seckill.stock.setup;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.stock.product.Product;
import io.seckill.stock.product.Products;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.Sales;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** Adds and removes a sale's items, with their units, in the caller's transaction. */
@Component
record SaleItems(Sales sales, SetupMapper mapper, Products products) {
    /** The products are locked, and the unknown ones are not among them. */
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

    /** Nobody has bought it. */
    void remove(SaleItem item) {
        mapper.deleteItem(item.saleId(), item.sku());
        products.giveBack(new TreeMap<>(Map.of(item.sku(), item.stock())));
    }
}
