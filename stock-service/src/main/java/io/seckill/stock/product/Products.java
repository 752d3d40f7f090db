package io.seckill.stock.product;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.stock.change.Adjustment;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.Change;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.Creation;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Component
public class Products {
    public static final Table TABLE = Table.of("products", "sku").resetting(Map.of("available", "0"));

    private final ProductMapper products;
    private final ChangeLog changes;
    private final Journal journal;

    Products(ProductMapper products, ChangeLog changes, Journal journal) {
        this.journal = journal;
        this.products = products;
        this.changes = changes;
    }

    @Transactional
    Creation<Product> create(NewProduct request, String operator) {
        try {
            products.insert(NewProduct.rows(List.of(request)));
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

    /** Creates the first, and gives the second their names, list prices and currencies. The caller has locked those. */
    @Transactional(propagation = Propagation.MANDATORY)
    void store(List<NewProduct> created, List<NewProduct> updated) {
        journal.wroteAll(TABLE, created, NewProduct::sku);
        journal.wroteAll(TABLE, updated, NewProduct::sku);
        if (!updated.isEmpty()) {
            products.update(NewProduct.rows(updated));
        }
        try {
            if (!created.isEmpty()) {
                products.insert(NewProduct.rows(created));
            }
        } catch (DuplicateKeyException e) {
            throw Code.UNAVAILABLE.exception(
                    "One of the products has just been created by another request. Send the same request again.");
        }
    }

    Page<Change> timeline(String sku, ListQuery query) {
        return changes.timeline("product", get(sku).sku(), query);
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
