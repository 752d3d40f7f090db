package io.seckill.stock.buyer;

import io.seckill.common.client.OrderClient;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.stock.audit.LineViews;
import io.seckill.stock.buyer.BuyerRecord.Obstacle;
import io.seckill.stock.change.BuyerChanges;
import io.seckill.stock.list.BuyerLists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Puts together what both databases have of a buyer. */
@Component
record BuyerRecords(
        BuyerMapper rows, OrderClient orderService, BuyerLists lists, BuyerChanges changes, LineViews lines) {
    BuyerRecord of(String buyerId, @Nullable Instant blockedUntil) {
        List<JsonNode> orders = new ArrayList<>();
        Page.forEach(cursor -> orderService.orders(InternalHeaders.encodeBuyer(buyerId), cursor), orders::addAll);
        List<BuyerMapper.Ticket> tickets = rows.tickets(buyerId);
        Set<Obstacle> obstacles = new LinkedHashSet<>();
        for (JsonNode order : orders) {
            String saleId = order.path("saleId").asString();
            if (Set.of("ACCEPTED", "AWAITING_PAYMENT")
                    .contains(order.path("status").asString())) {
                obstacles.add(new Obstacle(Obstacle.Kind.UNPAID_ORDER, saleId));
            }
            if (order.path("payments").findValues("owed").stream().anyMatch(owed -> owed.asLong() > 0)) {
                obstacles.add(new Obstacle(Obstacle.Kind.REFUND_DUE, saleId));
            }
        }
        tickets.stream()
                .filter(BuyerMapper.Ticket::open)
                .forEach(ticket -> obstacles.add(new Obstacle(Obstacle.Kind.TICKET, ticket.saleId())));
        rows.openSalesWithPurchases(buyerId)
                .forEach(saleId -> obstacles.add(new Obstacle(Obstacle.Kind.SALE_NOT_CLOSED, saleId)));
        rows.closedSalesThatStillCount(buyerId)
                .forEach(saleId -> obstacles.add(new Obstacle(Obstacle.Kind.CAMPAIGN_LIMIT, saleId)));
        List<String> onLists = lists.listsWith(buyerId);
        if (blockedUntil != null || onLists.contains(ListProgress.BLOCKED)) {
            obstacles.add(new Obstacle(Obstacle.Kind.BLOCKED, null));
        }
        return new BuyerRecord(
                buyerId,
                orders,
                tickets.stream()
                        .map(ticket -> new BuyerRecord.Ticket(
                                ticket,
                                lines.status(
                                        ticket.saleId(),
                                        ticket.state(),
                                        TicketChange.wanted(ticket.sku(), ticket.choices()))))
                        .toList(),
                onLists,
                rows.redemptions(buyerId),
                blockedUntil,
                rows.rateLimitedIn(buyerId),
                changes.about(buyerId),
                List.copyOf(obstacles));
    }
}
