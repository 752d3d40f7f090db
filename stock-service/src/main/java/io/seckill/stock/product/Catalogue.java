package io.seckill.stock.product;

import io.seckill.common.wire.request.EditConflict;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Terms;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.file.ProductFile;
import io.seckill.stock.file.ProductRow;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Changes products whole or not at all, together with the open sales that show them. */
@Component
class Catalogue {
    private final Products products;
    private final ProductViewers sales;
    private final ChangeLog changes;

    Catalogue(Products products, ProductViewers sales, ChangeLog changes) {
        this.products = products;
        this.sales = sales;
        this.changes = changes;
    }

    @Transactional
    Product edit(String sku, Fields body, Author author) {
        lock(List.of(sku));
        ProductValues before = ProductValues.of(products.get(sku));
        EditConflict.refuseIfOutdated("product", given -> Terms.edit(before, given), body);
        store(List.of(new ProductChange(sku, before, Terms.edit(before, body), null)), author);
        return products.get(sku);
    }

    /** With no author, nothing changes. */
    @Transactional
    List<ProductChange> load(ProductFile file, @Nullable Author author) {
        List<String> skus = file.rows().stream().map(ProductRow::sku).toList();
        Map<String, Product> known = author == null ? products.lock(skus) : lock(skus);
        List<ProductChange> all = file.convert(row -> ProductChange.of(row, known.get(row.sku())));
        if (author != null) {
            store(all, author);
        }
        return all;
    }

    private Map<String, Product> lock(List<String> skus) {
        sales.lockSalesWith(skus);
        return products.lock(skus);
    }

    private void store(List<ProductChange> all, Author author) {
        List<ProductChange> created =
                all.stream().filter(ProductChange::creates).toList();
        List<ProductChange> updated =
                all.stream().filter(ProductChange::updates).toList();
        products.store(
                created.stream().map(ProductChange::product).toList(),
                updated.stream().map(ProductChange::product).toList());
        if (!updated.isEmpty()) {
            sales.changed(updated.stream().map(ProductChange::sku).toList());
        }
        if (!created.isEmpty() || !updated.isEmpty()) {
            changes.recordAll(
                    author,
                    Stream.concat(created.stream(), updated.stream())
                            .map(ProductChange::entry)
                            .toList());
        }
    }
}
