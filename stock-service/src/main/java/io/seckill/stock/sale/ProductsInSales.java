package io.seckill.stock.sale;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.stock.product.ProductViewers;
import java.util.Collection;
import org.springframework.stereotype.Component;

/** Redis follows the sales' new versions by itself. */
@Component
record ProductsInSales(SaleMapper sales, SaleUpdater updater) implements ProductViewers {
    @Override
    public void lockSalesWith(Collection<String> skus) {
        sales.unclosedWith(Literal.list(skus)).forEach(sales::lock);
    }

    @Override
    public void changed(Collection<String> skus) {
        sales.unclosedWith(Literal.list(skus)).forEach(id -> sales.lock(id).ifPresent(updater::changed));
    }
}
