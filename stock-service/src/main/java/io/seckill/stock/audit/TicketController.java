package io.seckill.stock.audit;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.seckill.common.plumbing.csv.CsvDownload;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.Entry;
import io.seckill.stock.ledger.Tickets;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A sale's tickets by buyer id. They come from MySQL, so they follow Redis by a moment, and outlive the closing. */
@RestController
@RequestMapping("/admin/v1/sales/{id}")
record TicketController(Tickets tickets, LineViews views) {
    private static final int ROWS_PER_QUERY = 2_000;

    @GetMapping("/tickets")
    Page<ListedTicket> list(@PathVariable String id, @RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters, "status");
        ListedTicket.Status status = query.filter("status", ListedTicket.Status.class);
        LineView line = views.of(id);
        return query.page(
                        tickets.after(id, query.afterText(), line.kindsOf(status), line.allPaid(), query.rowsToFetch()),
                        TicketChange::buyerId)
                .map(line::show);
    }

    @GetMapping("/tickets.csv")
    void export(
            @PathVariable String id,
            @RequestParam MultiValueMap<String, String> parameters,
            HttpServletResponse response)
            throws IOException {
        ListQuery query = new ListQuery(parameters, "status");
        CsvDownload.refusePaging(query);
        ListedTicket.Status status = query.filter("status", ListedTicket.Status.class);
        LineView line = views.of(id);
        List<Tickets.Kind> kinds = line.kindsOf(status);
        CsvWriter csv = CsvDownload.start(
                response,
                id + "-tickets.csv",
                "buyerId",
                "status",
                "sku",
                "quantity",
                "place",
                "inDraw",
                "joinedAt",
                "abandonedTokens",
                "orderId",
                "entryId",
                "choices",
                "rates");
        List<TicketChange> page = tickets.after(id, "", kinds, line.allPaid(), ROWS_PER_QUERY);
        while (!page.isEmpty()) {
            page.forEach(stored -> write(csv, line.show(stored), stored));
            page = tickets.after(id, page.get(page.size() - 1).buyerId(), kinds, line.allPaid(), ROWS_PER_QUERY);
        }
        csv.flush();
    }

    private static void write(CsvWriter csv, ListedTicket ticket, TicketChange stored) {
        csv.writeRecord(
                CsvDownload.text(ticket.buyerId()),
                ticket.status().name(),
                ticket.sku(),
                Integer.toString(ticket.quantity()),
                ticket.place(),
                Boolean.toString(ticket.inDraw()),
                Objects.toString(ticket.joinedAt(), ""),
                Integer.toString(ticket.abandonedTokens()),
                ticket.orderId(),
                ticket.entryId(),
                Entry.skuOf(stored.wanted()),
                ticket.rates() == null ? null : Json.text(ticket.rates()));
    }
}
