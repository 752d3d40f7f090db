package io.seckill.engine.redis;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.ArrayList;
import java.util.List;

/** The arguments that {@code store_terms} in {@code prelude.lua} takes. */
public final class SaleRules {
    private SaleRules() {}

    public static List<String> of(SaleDefinition sale, ShardKeys shard) {
        SaleDefinition.LineRules line = sale.line();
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
