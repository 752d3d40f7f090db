package io.seckill.stock.sale;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.rate.Rates;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** {@code remaining} is the ledger's count, which follows Redis's by the time that Kafka takes. A list price in another currency than the sale's is 0. */
public record SaleItem(
        @JsonIgnore String saleId,
        String sku,
        String name,
        long price,
        long listPrice,
        int stock,
        int remaining,
        @JsonIgnore int taken,
        @JsonIgnore int returned,
        @Nullable Integer limitPerBuyer,
        @Nullable String description,
        @Nullable String imageUrl,
        @Nullable Long ownListPrice,
        @Nullable String label,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Rates rates,
        @JsonIgnore int passedOn) {
    SaleDefinition.Item definition() {
        return new SaleDefinition.Item(
                sku, name, price, listPrice, stock, limitPerBuyer, description, imageUrl, ownListPrice, label, rates);
    }

    /** Its price, or each of its rates'. */
    public LongStream prices() {
        return rates == null ? LongStream.of(price) : rates.all().stream().mapToLong(Rates.Rate::price);
    }
}
