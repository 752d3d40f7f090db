package io.seckill.stock.audit;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.stock.raffle.DrawValues;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

@Component
public record LineViews(Sales sales, OrderClient orders, Clock clock) {
    /** What has become of a stored ticket, as the sale's list of tickets says it. */
    public String status(String saleId, TicketChange.State state, List<String> choices) {
        return of(saleId).status(state, choices).name();
    }

    /** The orders are asked only about a sale with an item that has nothing left. */
    LineView of(String id) {
        SaleView sale = sales.view(id);
        boolean drawn = sale.sale().closes()
                || !clock.instant().isBefore(sale.sale().terms().startsAt());
        boolean awaitsUnits = sale.sale().receivesUnsold()
                && !sale.sale().closes()
                && clock.instant().isBefore(sale.sale().terms().startsAt().plus(SaleDefinition.UNSOLD_UNITS_ARRIVE));
        List<SaleItem> allTaken = sale.items().stream()
                .filter(item -> item.taken() >= item.stock() && !awaitsUnits)
                .toList();
        Map<String, Long> sold = allTaken.isEmpty() || !sale.sale().hasLine()
                ? Map.of()
                : orders.totals(id, FeignCalls.patiently()).soldBySku();
        return new LineView(
                sale,
                allTaken.stream()
                        .filter(item -> sold.getOrDefault(item.sku(), 0L) >= item.stock())
                        .map(SaleItem::sku)
                        .collect(Collectors.toSet()),
                drawn,
                DrawValues.ifDrawn(sale.sale()));
    }
}
