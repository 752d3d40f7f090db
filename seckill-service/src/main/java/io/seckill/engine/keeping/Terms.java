package io.seckill.engine.keeping;

import io.seckill.common.json.Json;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.store.ShardKeys;
import java.util.ArrayList;
import java.util.List;

/** The arguments that {@code store_terms} in {@code prelude.lua} takes. */
final class Terms {
    private Terms() {}

    static List<String> of(SaleDefinition sale, ShardKeys shard) {
        SaleDefinition.LineTerms line = sale.line();
        return new ArrayList<>(List.of(
                shard.shard() == 0 ? Json.text(sale) : "",
                Long.toString(sale.version()),
                sale.phase().name(),
                Long.toString(sale.startsAt().toEpochMilli()),
                sale.endsAt() == null ? "" : Long.toString(sale.endsAt().toEpochMilli()),
                Integer.toString(sale.limitPerBuyer()),
                Integer.toString(sale.abandonLimit()),
                line == null ? "" : Long.toString(line.tokenSeconds() * 1_000L),
                line == null ? "" : Integer.toString(line.queueFactor())));
    }
}
