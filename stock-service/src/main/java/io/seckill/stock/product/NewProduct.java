package io.seckill.stock.product;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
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

    ProductChange change() {
        return new ProductChange(sku, null, new ProductValues(name, listPrice, currency), stock);
    }
}
