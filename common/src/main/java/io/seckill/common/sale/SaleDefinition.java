package io.seckill.common.sale;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stock-service tells seckill-service about a sale. It is also kept in Redis, so that selling needs no MySQL.
 *
 * @param orderKey the secret that keys this sale's order ids
 * @param generation the last load into Redis that was allowed to open; 0 before the first
 */
public record SaleDefinition(
        String id,
        String title,
        String mode,
        String currency,
        Instant startsAt,
        @Nullable Instant endsAt,
        int limitPerBuyer,
        int shards,
        boolean test,
        String orderKey,
        long generation,
        List<Item> items) {

    public record Item(String sku, String name, long price, long listPrice, int stock) {}
}
