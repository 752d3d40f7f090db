package io.seckill.stock.product;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.EditConflict;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.request.Terms;
import io.seckill.stock.change.Adjustment;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.Creation;
import io.seckill.stock.file.ProductFile;
import io.seckill.stock.file.ProductRow;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Changes products whole or not at all, together with the open sales that show them. */
@Component
public class Products {
    public static final Table TABLE = Table.of("products", "sku").resetting(Map.of("available", "0"));

    private final ProductMapper products;
    private final ChangeLog changes;
    private final Journal journal;
    private final ProductViewers sales;

    Products(ProductMapper products, ChangeLog changes, Journal journal, ProductViewers sales) {
        this.sales = sales;
        this.journal = journal;
        this.products = products;
        this.changes = changes;
    }

    @Transactional
    Creation<Product> create(NewProduct request, String operator) {
        try {
            products.insert(ProductChange.rows(List.of(request.change())));
        } catch (DuplicateKeyException e) {
            if (!Json.read(products.asFirstPosted(request.sku()), NewProduct.class)
                    .equals(request)) {
                throw Code.CONFLICT.exception(
                        "The product '" + request.sku() + "' exists, and was created with another body.");
            }
            return new Creation<>(get(request.sku()), false);
        }
        journal.wrote(TABLE, request.sku());
        changes.record(new Author(operator, null), "product.created", request.sku(), null);
        return new Creation<>(get(request.sku()), true);
    }

    @Transactional
    Product adjust(Adjustment adjustment) {
        String sku = adjustment.sku();
        Product product = products.lock(List.of(sku)).stream().findFirst().orElseThrow(() -> unknown(sku));
        if (changes.recordOnce(Adjustment.NO_SALE, adjustment)) {
            if (product.stock() + adjustment.delta() > Limits.PRODUCT_STOCK) {
                throw Fields.invalidField("delta", "would bring the stock above " + Limits.PRODUCT_STOCK);
            }
            if (!products.adjust(sku, adjustment.delta())) {
                throw Code.NOT_ENOUGH_STOCK.exception(
                        "The product '" + sku + "' has only " + product.available() + " units that are in no sale.");
            }
            journal.wrote(TABLE, sku);
        }
        return get(sku);
    }

    @Transactional
    void delete(String sku, Author author) {
        if (lock(List.of(sku)).isEmpty()) {
            throw unknown(sku);
        }
        products.anySale(sku).ifPresent(saleId -> {
            throw Code.CONFLICT.exception("The sale '" + saleId + "' has or had this product, so it stays.");
        });
        products.delete(sku);
        journal.wrote(TABLE, sku);
        journal.wrote(Adjustment.TABLE, Adjustment.NO_SALE, sku);
        changes.record(author, "product.deleted", sku, null);
    }

    @Transactional
    Product edit(String sku, Fields body, Author author) {
        lockWithSales(List.of(sku));
        ProductValues before = ProductValues.of(get(sku));
        EditConflict.refuseIfOutdated("product", given -> Terms.edit(before, given), body);
        store(List.of(new ProductChange(sku, before, Terms.edit(before, body), null)), author);
        return get(sku);
    }

    /** With no author, nothing changes. */
    @Transactional
    List<ProductChange> load(ProductFile file, @Nullable Author author) {
        List<String> skus = file.rows().stream().map(ProductRow::sku).toList();
        Map<String, Product> known = author == null ? lock(skus) : lockWithSales(skus);
        List<ProductChange> all = file.convert(row -> ProductChange.of(row, known.get(row.sku())));
        if (author != null) {
            store(all, author);
        }
        return all;
    }

    private Map<String, Product> lockWithSales(List<String> skus) {
        sales.lockSalesWith(skus);
        return lock(skus);
    }

    private void store(List<ProductChange> all, Author author) {
        List<ProductChange> created =
                all.stream().filter(ProductChange::creates).toList();
        List<ProductChange> updated =
                all.stream().filter(ProductChange::updates).toList();
        List<ProductChange> changed =
                Stream.concat(created.stream(), updated.stream()).toList();
        if (changed.isEmpty()) {
            return;
        }
        journal.wroteAll(TABLE, changed, ProductChange::sku);
        try {
            if (!created.isEmpty()) {
                products.insert(ProductChange.rows(created));
            }
        } catch (DuplicateKeyException e) {
            throw Code.UNAVAILABLE.exception(
                    "One of the products has just been created by another request. Send the same request again.");
        }
        if (!updated.isEmpty()) {
            products.update(ProductChange.rows(updated));
            sales.changed(updated.stream().map(ProductChange::sku).toList());
        }
        changes.recordAll(author, changed.stream().map(ProductChange::entry).toList());
    }

    public Product get(String sku) {
        return products.find(sku).orElseThrow(() -> unknown(sku));
    }

    Page<Product> page(ListQuery query) {
        return query.page(products.page(query.afterName(), query.rowsToFetch()), Product::sku);
    }

    /** Locks those of the products that exist until the caller's transaction ends. */
    @Transactional(propagation = Propagation.MANDATORY)
    public Map<String, Product> lock(Collection<String> skus) {
        return products.lock(skus).stream().collect(Collectors.toMap(Product::sku, product -> product));
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void take(Product product, long units) {
        if (!products.take(product.sku(), units)) {
            throw Code.NOT_ENOUGH_STOCK.exception("The product '" + product.sku() + "' has " + product.available()
                    + " units available, and the sale needs " + units + ".");
        }
    }

    /** Sorted, so that every transaction locks products in the same order. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void giveBack(SortedMap<String, Integer> unitsBySku) {
        unitsBySku.forEach(products::giveBack);
    }

    public static ProblemException unknown(String sku) {
        return Code.NOT_FOUND.exception("There is no product '" + sku + "'.");
    }
}
