package io.seckill.stock.product;

import static io.seckill.common.wire.request.Term.Format.CURRENCY;

import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Term;
import org.jspecify.annotations.Nullable;

/** What can be corrected in a product. */
record ProductValues(
        @Term(max = Limits.NAME_CHARS) String name,
        @Term(min = 0, max = Limits.PRICE) long listPrice,
        @Term(format = CURRENCY) @Nullable String currency) {
    static ProductValues of(Product product) {
        return new ProductValues(product.name(), product.listPrice(), product.currency());
    }
}
