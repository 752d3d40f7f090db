package io.seckill.stock.ledger;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.wire.request.Limits;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** When each item was sold out, or on offer again. It is all that is known of those who were told "sold out". */
@Component
public record SellOuts(SellOutMapper rows, Journal journal) {
    public record SellOut(Instant at, String sku, boolean soldOut) {}

    /** After the counts of a sale that is not closed have changed, under its lock. */
    public void note(String saleId, Instant at) {
        if (rows.insertChanged(saleId, at) > 0) {
            rows.markChanged(saleId);
            if (rows.insertFirst(saleId, at) > 0) {
                journal.wrote(SellOutMapper.FIRST, saleId);
            }
        }
    }

    /** When each item first had nothing left, by SKU. */
    public Map<String, Instant> first(String saleId) {
        return rows.first(saleId).stream().collect(Collectors.toMap(SellOut::sku, SellOut::at));
    }

    /** Oldest first. */
    public List<SellOut> latest(String saleId) {
        return rows.latest(saleId, Limits.PAGE_SIZE);
    }
}
