package io.seckill.engine.stock;

import feign.FeignException;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.NewGeneration;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleProgress;
import io.seckill.common.wire.sale.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;

@FeignClient(name = "stock", url = "http://stock", path = "/internal/v1/sales")
public interface StockClient {
    @GetMapping("?limit=1000")
    Page<SaleProgress> progress(@RequestParam(required = false) @Nullable String cursor);

    /** Those that have changed in the last seconds, also by being closed. 0.1.0 ignores the header, and gives all. */
    @GetMapping(value = "?limit=1000", headers = InternalHeaders.CHANGED_ONLY + "=true")
    Page<SaleProgress> changed(@RequestParam(required = false) @Nullable String cursor);

    @GetMapping("/{id}")
    SaleDefinition requireDefinition(@PathVariable String id);

    /** Empty if stock-service says that it has no such sale. Every other call fails then. */
    default Optional<SaleDefinition> definition(String id) {
        try {
            return Optional.of(requireDefinition(id));
        } catch (FeignException.NotFound unknown) {
            return Optional.empty();
        }
    }

    @PostMapping("/{id}/versions/{version}/next")
    void nextVersion(@PathVariable String id, @PathVariable long version);

    @GetMapping("/{id}/balance")
    Balance balance(@PathVariable String id);

    /** The units of each item that are paid for. */
    @GetMapping("/{id}/sold")
    Map<String, Long> sold(@PathVariable String id);

    @GetMapping("/{id}/credits")
    List<NumberedRelease> releases(@PathVariable String id, @RequestParam long after);

    @GetMapping("/{id}/holdings")
    Page<Reservation> reservations(
            @PathVariable String id,
            @RequestParam long asOfRelease,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam int rows);

    /** Those of the purchases that the ledger has decided. */
    @PostMapping("/{id}/decided")
    Set<String> decided(@PathVariable String id, @RequestBody List<String> orderIds);

    @GetMapping("/{id}/tickets")
    Page<TicketChange> tickets(@PathVariable String id, @RequestParam(required = false) @Nullable String cursor);

    /** Those of the changes that the ledger has, or has a later one of. */
    @PostMapping("/{id}/tickets/stored")
    Set<TicketChange.Id> storedTickets(@PathVariable String id, @RequestBody List<TicketChange.Id> changes);

    @GetMapping("/{id}/purchases")
    List<Reservation> purchases(
            @PathVariable String id,
            @RequestHeader(InternalHeaders.BUYER) String encodedBuyer,
            @RequestParam long skip,
            @RequestParam int most);

    @PostMapping("/{id}/generations")
    NewGeneration newGeneration(@PathVariable String id);

    /** Fails with a conflict when a newer generation has been given out, as {@link #open} does. */
    @PostMapping("/{id}/generations/{number}/snapshot")
    Snapshot snapshot(@PathVariable String id, @PathVariable long number);

    @PostMapping("/{id}/generations/{number}/open")
    void open(@PathVariable String id, @PathVariable long number, @RequestParam String cause);

    @PostMapping("/{id}/closed")
    void closed(@PathVariable String id);
}
