package io.seckill.common.client;

import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.HeldUnits;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.purchase.AnswerReport;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.CampaignProgress;
import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.ListChange;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.NewGeneration;
import io.seckill.common.wire.sale.PublicCampaign;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.common.wire.sale.StockState;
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

/** What seckill-service asks of stock-service. */
@FeignClient(name = "stock", url = "http://stock", path = "/internal/v1")
public interface StockClient {
    /** Waits for a state that differs from the one with this number and digest. */
    @GetMapping("/state")
    StockState state(@RequestParam long after, @RequestParam long digest);

    // Reading the ledger

    @GetMapping("/sales/{id}")
    SaleDefinition requireDefinition(@PathVariable String id);

    /** Empty if stock-service says that it has no such sale. Every other call fails then. */
    default Optional<SaleDefinition> definition(String id) {
        return FeignCalls.ifFound(() -> requireDefinition(id));
    }

    @GetMapping("/sales/{id}/balance")
    Balance balance(@PathVariable String id);

    /** The units of each item that are paid for. */
    @GetMapping("/sales/{id}/sold")
    Map<String, Long> sold(@PathVariable String id);

    @GetMapping("/sales/{id}/credits")
    List<NumberedRelease> releases(@PathVariable String id, @RequestParam long after);

    @GetMapping("/sales/{id}/holdings")
    Page<Reservation> reservations(
            @PathVariable String id,
            @RequestParam long asOfRelease,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam int rows);

    /** Those of the purchases that the ledger has decided. */
    @PostMapping("/sales/{id}/decided")
    Set<String> decided(@PathVariable String id, @RequestBody List<String> orderIds);

    @GetMapping("/sales/{id}/tickets")
    Page<TicketChange> tickets(@PathVariable String id, @RequestParam(required = false) @Nullable String cursor);

    /** Those of the changes that the ledger has, or has a later one of. */
    @PostMapping("/sales/{id}/tickets/stored")
    Set<TicketChange.Id> storedTickets(@PathVariable String id, @RequestBody List<TicketChange.Id> changes);

    @GetMapping("/sales/{id}/purchases")
    List<Reservation> purchases(
            @PathVariable String id,
            @RequestHeader(InternalHeaders.BUYER) String encodedBuyer,
            @RequestParam long skip,
            @RequestParam int most);

    /** A page of a raffle's entries in their drawn order. The first has the number 0. */
    @GetMapping("/sales/{id}/draw/order/{page}")
    List<Entry> drawn(@PathVariable String id, @PathVariable long page);

    /** What each buyer or person holds in a sale, as its campaign counts them. One may come twice. */
    @GetMapping("/sales/{id}/held-units")
    Page<HeldUnits> held(@PathVariable String id, @RequestParam(required = false) @Nullable String cursor);

    /** The same for those who have let units go, in a range of the sale's releases. */
    @GetMapping("/sales/{id}/held-units/released")
    List<HeldUnits> heldAfter(@PathVariable String id, @RequestParam long after, @RequestParam long upTo);

    @GetMapping("/campaigns/{id}")
    CampaignProgress campaign(@PathVariable String id);

    @GetMapping("/campaigns/{id}/page")
    PublicCampaign requirePage(@PathVariable String id);

    default Optional<PublicCampaign> page(String campaignId) {
        return FeignCalls.ifFound(() -> requirePage(campaignId));
    }

    @GetMapping("/lists/{name}")
    ListProgress list(@PathVariable String name);

    /** Fails with a conflict once the version has been replaced. */
    @GetMapping("/lists/{name}/versions/{version}/members")
    Page<String> members(
            @PathVariable String name,
            @PathVariable long version,
            @RequestParam(required = false) @Nullable String cursor);

    @GetMapping("/lists/{name}/versions/{version}/changes")
    List<ListChange> changes(@PathVariable String name, @PathVariable long version, @RequestParam long after);

    // Recording a step that only seckill-service can take

    @PostMapping("/sales/{id}/generations")
    NewGeneration newGeneration(@PathVariable String id);

    /** Fails with a conflict when a newer generation has been given out, as {@link #open} does. */
    @PostMapping("/sales/{id}/generations/{number}/snapshot")
    Snapshot snapshot(@PathVariable String id, @PathVariable long number);

    @PostMapping("/sales/{id}/generations/{number}/open")
    void open(@PathVariable String id, @PathVariable long number, @RequestParam String cause);

    @PostMapping("/sales/{id}/versions/{version}/next")
    void nextVersion(@PathVariable String id, @PathVariable long version);

    /** The ledger has every entry, and no more can come. */
    @PostMapping("/sales/{id}/draw/sealing")
    void seal(@PathVariable String id);

    @PostMapping("/sales/{id}/closed")
    void closed(@PathVariable String id);

    @PostMapping("/lists/{name}/versions/{version}/loaded")
    void loaded(@PathVariable String name, @PathVariable long version);

    // Reporting

    @PostMapping("/answers")
    void report(@RequestBody List<AnswerReport> answers);

    // Checking a service

    @GetMapping("/clocks")
    Map<String, Long> clocks(@RequestParam long at);
}
