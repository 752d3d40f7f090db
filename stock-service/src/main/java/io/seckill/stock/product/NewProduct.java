package io.seckill.stock.product;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import org.jspecify.annotations.Nullable;

record NewProduct(String sku, String name, long listPrice, long stock) {
    static final long MAX_STOCK = 1_000_000_000_000L;

    static NewProduct parse(byte @Nullable [] body) {
        Fields fields = Fields.parse(body).only("sku", "name", "listPrice", "stock");
        return new NewProduct(
                fields.name("sku"),
                fields.text("name", 200),
                fields.number("listPrice", 0, Limits.PRICE),
                fields.number("stock", 0, MAX_STOCK));
    }
}
