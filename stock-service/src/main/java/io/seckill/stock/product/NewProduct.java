package io.seckill.stock.product;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import org.jspecify.annotations.Nullable;

public record NewProduct(
        String sku, String name, long listPrice, @Nullable String currency, long stock) {
    public static final int NAME_CHARS = 200;
    public static final long MAX_STOCK = 1_000_000_000_000L;

    static NewProduct parse(byte @Nullable [] body) {
        Fields fields = Fields.parse(body).only("sku", "name", "listPrice", "currency", "stock");
        return new NewProduct(
                fields.sku(),
                fields.text("name", NAME_CHARS),
                fields.number("listPrice", 0, Limits.PRICE),
                fields.has("currency") ? fields.currency("currency") : null,
                fields.number("stock", 0, MAX_STOCK));
    }
}
