package io.seckill.stock.change;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import org.springframework.http.HttpHeaders;

/** A request to add or take away stock. */
public record Adjustment(String key, String sku, long delta, Author author) {
    public static final Table TABLE = Table.of("adjustments", "sale_id", "sku", "idempotency_key");

    /** In place of a sale's id, for a change to a product's own stock. */
    public static final String NO_SALE = "";

    public static Adjustment parse(String operator, HttpHeaders headers, Fields body, String sku, long most) {
        String key = Ids.idempotencyKey(headers.getOrEmpty("Idempotency-Key"));
        long delta = body.number("delta", -most, most);
        if (delta == 0) {
            throw body.invalid("delta", "must not be 0");
        }
        return new Adjustment(key, sku, delta, new Author(operator, body.text("reason", Limits.REASON_CHARS)));
    }
}
