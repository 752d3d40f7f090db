package io.seckill.engine.reservation;

import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.purchase.ReservedPurchase;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Page;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.SaleFinder;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
record ReservationController(SaleFinder finder, Reservations reservations) {

    @GetMapping("/internal/v1/claims/{orderId}")
    Mono<ReservedPurchase> reservation(@PathVariable String orderId) {
        Mono<ReservedPurchase> reservation = Ids.isOrderId(orderId)
                ? finder.withSale(Ids.saleOf(orderId), sale -> reservations.find(sale, orderId))
                : Mono.empty();
        return reservation
                .onErrorComplete(SaleClosed.class)
                .switchIfEmpty(Mono.error(() -> Code.NOT_FOUND.exception("Redis knows no such purchase.")));
    }

    @GetMapping("/internal/v1/sales/{saleId}/holdings")
    Mono<Page<Reservation>> all(@PathVariable String saleId, @RequestParam(defaultValue = "0-0") String cursor) {
        return finder.withSale(saleId, sale -> reservations.page(sale, cursor))
                .onErrorReturn(SaleClosed.class, new Page<>(List.of(), null));
    }

    @PostMapping("/internal/v1/sales/{saleId}/holdings/lookup")
    Mono<List<Reservation>> some(@PathVariable String saleId, @RequestBody List<String> orderIds) {
        return finder.withSale(saleId, sale -> reservations.findAll(sale, orderIds))
                .onErrorReturn(SaleClosed.class, List.of());
    }
}
