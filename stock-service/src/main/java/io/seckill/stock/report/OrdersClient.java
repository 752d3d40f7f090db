package io.seckill.stock.report;

import feign.Request;
import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.common.wire.ledger.PaymentMismatches;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import tools.jackson.databind.JsonNode;

@FeignClient(name = "order", url = "http://order", path = "/internal/v1/sales")
interface OrdersClient {
    @GetMapping("/{id}/totals")
    OrderTotals totals(@PathVariable String id, Request.Options timeLimits);

    @GetMapping("/{id}/holdings?limit=1000")
    Page<Reservation> reservations(@PathVariable String id, @RequestParam(required = false) @Nullable String cursor);

    @PostMapping("/{id}/holdings/lookup")
    List<Reservation> find(@PathVariable String id, @RequestBody List<String> orderIds, Request.Options timeLimits);

    @GetMapping("/{id}/payment-mismatches")
    PaymentMismatches paymentMismatches(@PathVariable String id, Request.Options timeLimits);

    @GetMapping("/{id}/orders")
    JsonNode ofBuyer(@PathVariable String id, @RequestHeader(InternalHeaders.BUYER) String encodedBuyer);
}
