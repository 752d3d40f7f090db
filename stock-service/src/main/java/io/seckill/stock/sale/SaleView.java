package io.seckill.stock.sale;

import com.fasterxml.jackson.annotation.JsonValue;
import io.seckill.common.wire.sale.SaleState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sale as operators see it. */
public record SaleView(Sale sale, SaleState state, List<SaleItem> items) {
    @JsonValue
    Map<String, @Nullable Object> values() {
        Map<String, @Nullable Object> values = new LinkedHashMap<>(Map.of("id", sale.id()));
        values.putAll(sale.terms().values());
        sale.raffle().ifPresent(raffle -> values.put("beacon", raffle.beacon()));
        values.put("drawCommitment", sale.drawCommitment());
        values.put("generation", sale.generation());
        values.put("createdAt", sale.createdAt());
        values.put("state", state);
        values.put("items", items);
        return values;
    }
}
