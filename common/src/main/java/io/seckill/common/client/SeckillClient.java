package io.seckill.common.client;

import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.warmup.WarmUpLoad;
import io.seckill.common.warmup.WarmUpStatus;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.purchase.ReservedPurchase;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.FencedSale;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

/** What stock-service and order-service ask of seckill-service. */
@FeignClient(name = "seckill", url = "http://seckill")
public interface SeckillClient {
    // Bringing a change

    @PutMapping("/internal/v1/sales/{id}")
    void apply(@PathVariable String id, @RequestBody SaleDefinition sale);

    @PostMapping("/internal/v1/sales/{id}/standstill")
    FencedSale fence(@PathVariable String id, @RequestBody SaleDefinition sale);

    // Reading Redis

    /** The state is CLOSED only once Redis has let go of the sale. With no {@code countries} it ships to all. */
    record SalePage(
            SaleState state, List<Item> items, @Nullable List<String> countries) {
        public record Item(String sku, String name) {}
    }

    @GetMapping("/api/v1/sales/{id}")
    SalePage page(@PathVariable String id);

    @GetMapping("/internal/v1/sales/{id}/balance")
    Balance balance(@PathVariable String id);

    @GetMapping("/internal/v1/sales/{id}/line")
    LineCounts line(@PathVariable String id);

    /** A page may be empty before the last, and may repeat a purchase. */
    @GetMapping("/internal/v1/sales/{id}/holdings")
    Page<Reservation> reservations(@PathVariable String id, @RequestParam(required = false) @Nullable String cursor);

    @PostMapping("/internal/v1/sales/{id}/holdings/lookup")
    List<Reservation> find(@PathVariable String id, @RequestBody List<String> orderIds);

    @GetMapping("/internal/v1/claims/{orderId}")
    ReservedPurchase requireReserved(@PathVariable String orderId);

    default Optional<ReservedPurchase> reserved(String orderId) {
        return FeignCalls.ifFound(() -> requireReserved(orderId));
    }

    /** As a gateway reads them. A buyer who has none is answered 404. */
    @PostMapping("/internal/v1/ticket-reads")
    List<CallAnswer> tickets(@RequestBody List<Call> calls);

    @GetMapping("/internal/v1/lists/{name}")
    ListProgress list(@PathVariable String name);

    @GetMapping("/internal/v1/next-start")
    WarmUpLoad.NextStart nextStart();

    // Checking a service

    @GetMapping("/internal/v1/warm-up")
    WarmUpStatus.Answer warmUp();

    @GetMapping("/internal/v1/clocks")
    Map<String, Long> clocks(@RequestParam long at);
}
