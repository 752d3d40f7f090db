package io.seckill.stock.sale;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.stock.campaign.Campaign;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A record of {@code seckill.sales.v1}: a version of a sale, whole. It has the sale's secrets, since
 * order ids and the draw follow from them.
 *
 * @param removedAt the last generation of a test sale that is being removed; else null
 * @param passedOn the units that have left it by way of {@code unsoldTo}, by SKU; null for a sale without that
 */
public record SaleRecord(
        SaleDefinition sale,
        Instant createdAt,
        @Nullable Long removedAt,
        @Nullable Campaign campaign,
        @Nullable Map<String, Integer> passedOn) {
    public SaleRecord {
        requireNonNull(sale);
        requireNonNull(createdAt);
    }
}
