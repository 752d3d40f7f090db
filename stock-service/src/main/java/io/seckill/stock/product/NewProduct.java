package io.seckill.stock.product;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

record NewProduct(
        String sku, String name, long listPrice, @Nullable String currency, long stock) {
    static NewProduct parse(byte @Nullable [] body) {
        Fields fields = Fields.parse(body).only("sku", "name", "listPrice", "currency", "stock");
        return new NewProduct(
                fields.sku(),
                fields.text("name", Limits.NAME_CHARS),
                fields.number("listPrice", 0, Limits.PRICE),
                fields.has("currency") ? fields.currency("currency") : null,
                fields.number("stock", 0, Limits.PRODUCT_STOCK));
    }

/** For the mapper. All of a new product's stock is available, and an update ignores it. */
static Literal rows(List<NewProduct> products) {
return Literal.records(products, "sku, name, list_price, currency, stock, stock, stock");
}
}
