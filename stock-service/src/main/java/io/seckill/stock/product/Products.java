package io.seckill.stock.product;

import io.seckill.common.problem.Code;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.request.ListQuery;
import io.seckill.common.request.Page;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.Creation;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Component
public class Products {
    private final ProductMapper products;
    private final ChangeLog changes;

    Products(ProductMapper products, ChangeLog changes) {
        this.products = products;
        this.changes = changes;
    }

    @Transactional
    Creation<Product> create(NewProduct request, String operator) {
        try {
            products.insert(request);
        } catch (DuplicateKeyException e) {
            if (!products.asFirstPosted(request.sku()).equals(request)) {
                throw Code.CONFLICT.exception(
                        "The product '" + request.sku() + "' exists, and was created with another body.");
            }
            return new Creation<>(get(request.sku()), false);
        }
        changes.record(operator, "product.created", request.sku());
        return new Creation<>(get(request.sku()), true);
    }

    Product get(String sku) {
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

    public static ProblemException unknown(String sku) {
        return Code.NOT_FOUND.exception("There is no product '" + sku + "'.");
    }
}
