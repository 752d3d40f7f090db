package io.seckill.stock.sale;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.common.sale.SaleState;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of {@code sales}. The order key is a secret that only seckill-service is told. */
record Sale(
        String id,
        String title,
        String mode,
        String currency,
        Instant startsAt,
        @Nullable Instant endsAt,
        int limitPerBuyer,
        int abandonLimit,
        int paymentSeconds,
        int graceSeconds,
        int tokenSeconds,
        int queueFactor,
        int shards,
        String challenge,
        boolean test,
        @JsonIgnore String orderKey,
        long generation,
        Instant createdAt) {

    SaleState stateAt(Instant now) {
        if (endsAt != null && !now.isBefore(endsAt)) {
            return SaleState.ENDED;
        }
        return now.isBefore(startsAt) ? SaleState.SCHEDULED : SaleState.OPEN;
    }

    SaleDefinition definition(List<SaleItem> items) {
        return new SaleDefinition(
                id,
                title,
                mode,
                currency,
                startsAt,
                endsAt,
                limitPerBuyer,
                shards,
                test,
                orderKey,
                generation,
                items.stream()
                        .map(item -> new SaleDefinition.Item(
                                item.sku(), item.name(), item.price(), item.listPrice(), item.stock()))
                        .toList());
    }
}
