package io.seckill.stock.loading;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.NewGeneration;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.stock.closing.ClosingReconciliations;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.ledger.Tickets;
import io.seckill.stock.sale.SalePhases;
import io.seckill.stock.sale.SaleUpdater;
import io.seckill.stock.sale.Sales;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What seckill-service needs to load a sale into Redis, keep it up to date there, and close it. */
@RestController
@RequestMapping("/internal/v1/sales")
record SaleSyncController(
        SaleUpdater updater,
        Sales sales,
        Generations generations,
        SalePhases phases,
        Reservations reservations,
        Tickets tickets,
        ClosingReconciliations reconciliations) {
    private static final int TICKETS_PER_PAGE = 2_500;

    @GetMapping("/{id}")
    SaleDefinition definition(@PathVariable String id) {
        return sales.definition(id);
    }

    /** Lifts a fence whose change was refused or broke off. A change that is still under way then asks for a new one. */
    @PostMapping("/{id}/versions/{version}/next")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void nextVersion(@PathVariable String id, @PathVariable long version) {
        updater.liftFence(id, version);
    }

    @GetMapping("/{id}/balance")
    Balance balance(@PathVariable String id) {
        return reservations.balance(id);
    }

    @GetMapping("/{id}/credits")
    List<NumberedRelease> releases(@PathVariable String id, @RequestParam long after) {
        return reservations.releases(id, after);
    }

    @GetMapping("/{id}/holdings")
    Page<Reservation> reservations(
            @PathVariable String id,
            @RequestParam long asOfRelease,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = "" + Reservations.PAGE) int rows) {
        return reservations.page(id, cursor, asOfRelease, rows);
    }

    /** Those of the purchases that the ledger has decided. */
    @PostMapping("/{id}/decided")
    Set<String> decided(@RequestBody List<String> orderIds) {
        return reservations.known(orderIds);
    }

    @GetMapping("/{id}/tickets")
    Page<TicketChange> tickets(@PathVariable String id, @RequestParam MultiValueMap<String, String> parameters) {
        List<TicketChange> page = tickets.after(id, new ListQuery(parameters).afterText(), TICKETS_PER_PAGE);
        return new Page<>(
                page,
                page.size() < TICKETS_PER_PAGE
                        ? null
                        : ListQuery.cursor(page.get(TICKETS_PER_PAGE - 1).buyerId()));
    }

    @PostMapping("/{id}/tickets/stored")
    Set<TicketChange.Id> storedTickets(@PathVariable String id, @RequestBody List<TicketChange.Id> changes) {
        return tickets.stored(id, changes);
    }

    @GetMapping("/{id}/purchases")
    List<Reservation> purchases(
            @PathVariable String id,
            @RequestHeader(InternalHeaders.BUYER) String buyer,
            @RequestParam long skip,
            @RequestParam int most) {
        return reservations.ofBuyer(id, InternalHeaders.decodeBuyer(buyer), skip, most);
    }

    @PostMapping("/{id}/generations")
    NewGeneration newGeneration(@PathVariable String id) {
        return generations.next(id);
    }

    @PostMapping("/{id}/generations/{number}/snapshot")
    Snapshot snapshot(@PathVariable String id, @PathVariable long number) {
        return generations.snapshot(id, number);
    }

    @PostMapping("/{id}/generations/{number}/open")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void open(@PathVariable String id, @PathVariable long number, @RequestParam String cause) {
        generations.open(id, number, cause);
    }

    /** The reconciliation comes first, so that whoever sees the sale closed finds it, unless order-service is away. */
    @PostMapping("/{id}/closed")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void closed(@PathVariable String id) {
        reconciliations.tryNow(id);
        phases.finishClosing(id);
    }
}
