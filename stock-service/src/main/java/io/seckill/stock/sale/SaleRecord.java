package io.seckill.stock.sale;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.sale.SaleDefinition;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A record of {@code seckill.sales.v1}: a version of a sale, whole. It has the sale's secrets, since
 * order ids and the draw follow from them.
 *
 * @param removedAt the last generation of a test sale that is being removed; else null
 */
public record SaleRecord(
        SaleDefinition sale,
        Rules rules,
        Instant createdAt,
        @Nullable Long removedAt) {
    public SaleRecord {
        requireNonNull(sale);
        requireNonNull(rules);
        requireNonNull(createdAt);
    }
}
