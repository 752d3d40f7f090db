package io.seckill.engine.sale;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.rate.Rates;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.Mode;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.engine.sale.ReadProgressScript.Progress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A sale as anyone may see it. */
record SalePage(
        String id,
        @JsonAnyGetter Map<String, @Nullable Object> terms,
        SaleState state,
        List<Item> items,
        boolean restricted,
        boolean awaitsUnits,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer tokenSeconds,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String drawCommitment,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String drawSeed,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Instant lineAt) {

    /** {@code allPaid} is known only while the sale has a waiting line, and {@code line} only after its draw. */
    record Item(
            String sku,
            String name,
            @Nullable String label,
            long price,
            long listPrice,
            long remaining,
            @Nullable Integer limitPerBuyer,
            @Nullable String description,
            @Nullable String imageUrl,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean allPaid,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Rates rates,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<Progress> line) {}

    /** Of a sale that Redis tells nothing about. */
    static SalePage withoutLine(SaleDefinition sale, SaleState state, IntToLongFunction left, Instant now) {
        return of(sale, state, left, LineCounts.NONE, Map.of(), now);
    }

    static SalePage of(
            SaleDefinition sale,
            SaleState state,
            IntToLongFunction left,
            LineCounts counts,
            Map<String, List<Progress>> progress,
            Instant now) {
        boolean awaitsUnits = state != SaleState.CLOSED && now.isBefore(sale.unitsAwaitedUntil());
        List<Item> items = new ArrayList<>();
        for (SaleDefinition.Item item : sale.items()) {
            LineCounts.Item inLine = counts.items().get(item.sku());
            items.add(new Item(
                    item.sku(),
                    item.name(),
                    item.label(),
                    item.price(),
                    item.listPrice(),
                    left.applyAsLong(items.size()),
                    item.limitPerBuyer(),
                    item.description(),
                    item.imageUrl(),
                    inLine == null ? null : inLine.left() == 0 && inLine.sold() >= item.stock() && !awaitsUnits,
                    item.rates(),
                    progress.get(item.sku())));
        }
        boolean drawn = sale.raffle() == null
                ? counts.drawn() || state == SaleState.CLOSED
                : sale.raffle().status() == Raffle.Status.DRAWN;
        SaleTerms terms = sale.terms();
        Map<String, @Nullable Object> shown = terms.shown();
        // The page of a sale that ships to all countries does not name the field.
        shown.remove("countries", null);
        return new SalePage(
                sale.id(),
                shown,
                state,
                items,
                terms.audience() != null,
                awaitsUnits,
                terms.mode() instanceof Mode.QueueSale ? terms.tokenSeconds() : null,
                SaleDefinition.commitmentTo(sale.drawSeed()),
                drawn ? sale.drawSeed() : null,
                progress.isEmpty() ? null : now);
    }
}
