package io.seckill.stock.product;

import java.util.Collection;

/** The sales that show a product. They draw on products, so this package cannot call theirs. */
public interface ProductViewers {
    /** Before the products are locked, as in every other change that takes both. */
    void lockSalesWith(Collection<String> skus);

    /** Brings a new name or list price to them, in the caller's transaction. */
    void changed(Collection<String> skus);
}
