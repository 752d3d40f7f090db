package io.seckill.stock.report;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.LineCounts;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import tools.jackson.databind.node.ObjectNode;

/** What Redis holds of a sale, asked of the service that owns it. */
@FeignClient(name = "seckill", contextId = "redis", url = "http://seckill")
interface SeckillReportClient {
    @GetMapping("/internal/v1/sales/{id}/balance")
    Balance balance(@PathVariable String id);

    /** A page may be empty before the last, and may repeat a purchase. */
    @GetMapping("/internal/v1/sales/{id}/holdings")
    Page<Reservation> reservations(@PathVariable String id, @RequestParam(required = false) @Nullable String cursor);

    @PostMapping("/internal/v1/sales/{id}/holdings/lookup")
    List<Reservation> find(@PathVariable String id, @RequestBody List<String> orderIds);

    @GetMapping("/internal/v1/sales/{id}/line")
    LineCounts line(@PathVariable String id);

    /** Fails with a 404 if the buyer has none. */
    @GetMapping("/api/v1/sales/{id}/queue")
    ObjectNode ticket(@PathVariable String id, @RequestHeader(InternalHeaders.BUYER) String encodedBuyer);
}
