package io.seckill.common.client;

import feign.Request;
import io.seckill.common.warmup.WarmUpStatus;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.correction.Extension;
import io.seckill.common.wire.correction.OrdersToVoid;
import io.seckill.common.wire.correction.ReportedChange;
import io.seckill.common.wire.correction.VoidedOrders;
import io.seckill.common.wire.correction.WebhookHealth;
import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.common.wire.ledger.PaymentMismatches;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.RestoreStatus;
import io.seckill.common.wire.report.Losers;
import io.seckill.common.wire.report.Tally;
import io.seckill.common.wire.report.Winners;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Page;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import tools.jackson.databind.JsonNode;

/** What stock-service asks of order-service. */
@FeignClient(name = "order", url = "http://order", path = "/internal/v1")
public interface OrderClient {
    /** Waits for a status that differs from the known one. */
    @PostMapping("/restore")
    RestoreStatus status(@RequestBody RestoreStatus known);

    // Reading orders

    @GetMapping("/sales/{id}/totals")
    OrderTotals totals(@PathVariable String id, Request.Options timeLimits);

    @GetMapping("/sales/{id}/holdings?limit=1000")
    Page<Reservation> reservations(@PathVariable String id, @RequestParam(required = false) @Nullable String cursor);

    @PostMapping("/sales/{id}/holdings/lookup")
    List<Reservation> find(@PathVariable String id, @RequestBody List<String> orderIds, Request.Options timeLimits);

    @GetMapping("/sales/{id}/payment-mismatches")
    PaymentMismatches paymentMismatches(@PathVariable String id, Request.Options timeLimits);

    /** From and to are epoch seconds, and the latter is not included. */
    @GetMapping("/sales/{id}/series")
    List<Tally> series(
            @PathVariable String id,
            @RequestParam long from,
            @RequestParam long to,
            @RequestParam long step,
            Request.Options timeLimits);

    @GetMapping("/sales/{id}/winners")
    Winners winners(@PathVariable String id, Request.Options timeLimits);

    @GetMapping("/sales/{id}/orders")
    JsonNode ofBuyer(@PathVariable String id, @RequestHeader(InternalHeaders.BUYER) String encodedBuyer);

    @GetMapping("/orders")
    Page<JsonNode> orders(
            @RequestHeader(InternalHeaders.BUYER) String encodedBuyer,
            @RequestParam(required = false) @Nullable String cursor);

    // Changing orders

    @PostMapping("/sales/{id}/voids")
    VoidedOrders voidSome(@PathVariable String id, @RequestBody OrdersToVoid some, Request.Options timeLimits);

    @PostMapping("/sales/{id}/extensions")
    Extension.Result extend(@PathVariable String id, @RequestBody Extension extension, Request.Options timeLimits);

    @PostMapping("/sales/{id}/reconciliations")
    void reconcile(@PathVariable String id, Request.Options timeLimits);

    @PostMapping("/sales/{id}/losers")
    void announce(@PathVariable String id, @RequestBody Losers losers, Request.Options timeLimits);

    @PostMapping("/erasures")
    void erase(
            @RequestHeader(InternalHeaders.BUYER) String encodedBuyer,
            @RequestBody Erasure erasure,
            Request.Options timeLimits);

    @DeleteMapping("/sales/{id}/buyers")
    void eraseBuyersOf(@PathVariable String id, Request.Options timeLimits);

    record Removal(boolean more) {}

    @DeleteMapping("/sales/{id}/test-orders")
    Removal removeSome(@PathVariable String id, Request.Options timeLimits);

    // Fetching the record of changes

    @GetMapping("/changes")
    List<ReportedChange> oldest();

    @PostMapping("/changes/fetched")
    void fetched(@RequestBody List<String> ids);

    // Checking a service

    @GetMapping("/webhook-health")
    List<WebhookHealth> webhooks();

    @GetMapping("/payment-objections")
    List<String> objections(@RequestParam String currency, @RequestParam List<Long> amounts);

    @GetMapping("/warm-up")
    WarmUpStatus.Answer warmUp();

    @GetMapping("/clocks")
    Map<String, Long> clocks(@RequestParam long at);
}
