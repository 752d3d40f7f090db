package io.seckill.stock.ledger;

import io.seckill.common.wire.request.Limits;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** When each item was sold out, or on offer again. It is all that is known of those who were told "sold out". */
@Component
public record SellOuts(SellOutMapper rows) {
    public record SellOut(Instant at, String sku, boolean soldOut) {}

    /** After the counts of a sale that is not closed have changed, under its lock. */
    public void note(String saleId, Instant at) {
        if (rows.insertChanged(saleId, at) > 0) {
            rows.markChanged(saleId);
        }
    }

    /** Oldest first. */
    public List<SellOut> latest(String saleId) {
        return rows.latest(saleId, Limits.PAGE_SIZE);
    }
}
