package io.seckill.engine.sale;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.event.Shipping;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A sale as anyone may see it. */
record SalePage(
        String id,
        String title,
        @Nullable String imageUrl,
        String mode,
        SaleState state,
        String currency,
        Instant startsAt,
        @Nullable Instant endsAt,
        int limitPerBuyer,
        int abandonLimit,
        boolean test,
        List<Item> items,
        String challenge,
        @Nullable String description,
        @Nullable String notice,
        boolean restricted,
        boolean awaitsUnits,
        @Nullable String campaignId,
        @Nullable String personClaim,
        @Nullable Instant entriesOpenAt,
        long shippingFee,
        boolean needsAddress,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> countries,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer tokenSeconds,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String drawCommitment,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String drawSeed) {

    /** {@code allPaid} is known only while the sale has a waiting line. */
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
            Boolean allPaid) {}

    static SalePage of(SaleDefinition sale, SaleState state, IntToLongFunction left, LineCounts counts) {
        SaleDefinition.LineRules line = sale.line();
        boolean awaitsUnits = state != SaleState.CLOSED && Instant.now().isBefore(sale.unitsAwaitedUntil());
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
                    inLine == null ? null : inLine.left() == 0 && inLine.sold() >= item.stock() && !awaitsUnits));
        }
        boolean drawn = sale.raffle() == null
                ? counts.drawn() || state == SaleState.CLOSED
                : sale.raffle().status() == Raffle.Status.DRAWN;
        Shipping shipping = requireNonNullElse(sale.shipping(), Shipping.NONE);
        return new SalePage(
                sale.id(),
                sale.title(),
                sale.imageUrl(),
                sale.mode(),
                state,
                sale.currency(),
                sale.startsAt(),
                sale.endsAt(),
                sale.limitPerBuyer(),
                sale.abandonLimit(),
                sale.test(),
                items,
                sale.challenge(),
                sale.description(),
                sale.notice(),
                sale.audience() != null,
                awaitsUnits,
                sale.campaign() == null ? null : sale.campaign().id(),
                sale.person() == null ? null : sale.person().claim(),
                sale.entriesOpenAt(),
                shipping.fee(),
                shipping.needsAddress(),
                sale.countries(),
                line == null || sale.raffle() != null ? null : line.tokenSeconds(),
                line == null ? null : line.commitment(),
                line != null && drawn ? line.drawSeed() : null);
    }
}
