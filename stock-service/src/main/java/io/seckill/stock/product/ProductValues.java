package io.seckill.stock.product;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What can be corrected in a product. */
record ProductValues(String name, long listPrice, @Nullable String currency) {
    static ProductValues of(Product product) {
        return new ProductValues(product.name(), product.listPrice(), product.currency());
    }

    /** These values, with what the body sets or takes away. */
    ProductValues with(Fields body) {
        return new ProductValues(
                body.has("name") ? body.text("name", Limits.NAME_CHARS) : name,
                body.has("listPrice") ? body.number("listPrice", 0, Limits.PRICE) : listPrice,
                body.has("currency") ? body.currency("currency") : body.mentions("currency") ? null : currency);
    }

    ObjectNode json() {
        return Json.read(Json.text(this), ObjectNode.class);
    }
}
