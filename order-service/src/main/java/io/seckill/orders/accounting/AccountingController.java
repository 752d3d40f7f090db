package io.seckill.orders.accounting;

import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.common.wire.ledger.PaymentMismatches;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.rate.OrderLine;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.Orders;
import java.util.List;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The orders' side of a sale's audit and stats, which stock-service puts together. */
@RestController
@RequestMapping("/internal/v1/sales/{saleId}")
record AccountingController(AccountingMapper orders, Orders byId) {

    /** The outbox is read after the orders, so it is empty only if Kafka has the release of each that was counted. */
    @GetMapping("/totals")
    OrderTotals totals(@PathVariable String saleId) {
        return new OrderTotals(orders.groups(saleId), orders.unsentReleases(saleId), orders.money(saleId));
    }

    @GetMapping("/holdings")
    Page<Reservation> all(@PathVariable String saleId, @RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        return query.page(orders.page(saleId, query.afterNumber(), query.rowsToFetch()), Order::seq)
                .map(AccountingController::reservation);
    }

    @PostMapping("/holdings/lookup")
    List<Reservation> some(@PathVariable String saleId, @RequestBody List<String> orderIds) {
        return byId.stored(orderIds).values().stream()
                .filter(order -> order.saleId().equals(saleId))
                .map(AccountingController::reservation)
                .toList();
    }

    @GetMapping("/payment-mismatches")
    PaymentMismatches paymentMismatches(@PathVariable String saleId) {
        return new PaymentMismatches(
                orders.atOddsWithPayments(saleId, Limits.PAGE_SIZE),
                orders.withFailedRefunds(saleId, Limits.PAGE_SIZE));
    }

    private static Reservation reservation(Order order) {
        ReservationState state = switch (order.status()) {
            case PENDING, ACCEPTED -> null;
            case AWAITING_PAYMENT, PAID, CANCELLED, EXPIRED, REFUNDED ->
                order.release() == null
                        ? ReservationState.HELD
                        : order.restocked() ? ReservationState.RESTOCKED : ReservationState.ABANDONED;
            case REJECTED -> ReservationState.REJECTED;
        };
        return new Reservation(
                order.id(),
                order.buyerId(),
                order.sku(),
                order.quantity(),
                order.unitPrice(),
                state,
                order.createdAt(),
                null,
                OrderLine.text(order.readLines()));
    }
}
