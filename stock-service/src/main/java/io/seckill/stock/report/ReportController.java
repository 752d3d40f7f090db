package io.seckill.stock.report;

import io.seckill.common.client.OrderClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.common.wire.report.Suspects;
import io.seckill.common.wire.report.Winners;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Parameters;
import io.seckill.stock.answer.Answers;
import io.seckill.stock.ledger.SellOuts;
import io.seckill.stock.ledger.TicketCounts;
import io.seckill.stock.ledger.Tickets;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.Sales;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Nothing here comes from Redis, so it outlives a wipe and the closing. */
@RestController
@RequestMapping("/admin/v1/sales/{id}")
record ReportController(
        Sales sales,
        Tickets tickets,
        TicketCounts ticketCounts,
        SellOuts sellOuts,
        Answers answers,
        SeriesReader series,
        OrderClient orders,
        Clock clock) {

    /** A raffle's winner has an order in place of a token. */
    @GetMapping("/report")
    Report report(@PathVariable String id) {
        Sale sale = sales.get(id);
        // Comparing the winners takes as long as all the rest.
        CompletableFuture<Winners> compared = CompletableFuture.supplyAsync(
                () -> orders.winners(id, FeignCalls.patiently()), new SimpleAsyncTaskExecutor("report-"));
        OrderTotals totals = orders.totals(id, FeignCalls.patiently());
        Series whole = series.whole(id);
        Winners winners = resultOf(compared);
        List<Suspects> suspects = new ArrayList<>(winners.suspects());
        List<String> limited = answers.rateLimitedWinners(id);
        if (!limited.isEmpty()) {
            suspects.add(Suspects.of(Suspects.Reason.RATE_LIMITED, limited));
        }
        return new Report(
                id,
                clock.instant(),
                Report.Funnel.of(
                        tickets.size(id),
                        sale.raffle().isPresent() ? totals.orders() : winners.admitted(),
                        totals,
                        Answers.refusalsAmong(answers.of(id))),
                items(id, totals),
                Report.Money.of(totals, sale.terms().currency()),
                whole.seconds(),
                whole.items(),
                suspects,
                winners.moreSuspects());
    }

    private static Winners resultOf(CompletableFuture<Winners> call) {
        try {
            return call.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException own ? own : e;
        }
    }

    private List<Report.Item> items(String id, OrderTotals totals) {
        Map<String, TicketCounts.Demand> demand = ticketCounts.demand(id);
        Map<String, Instant> soldOutAt = sellOuts.first(id);
        return sales.items(id).stream()
                .map(item -> {
                    String sku = item.sku();
                    TicketCounts.Demand asked = demand.getOrDefault(sku, new TicketCounts.Demand(sku, 0, 0));
                    OrderTotals own = totals.of(sku);
                    return new Report.Item(
                            sku,
                            item.stock(),
                            asked.wanted(),
                            asked.asAlternative(),
                            own.paidUnits(),
                            own.revenue(),
                            soldOutAt.get(sku));
                })
                .toList();
    }

    @GetMapping("/series")
    Series series(@PathVariable String id, @RequestParam MultiValueMap<String, String> query) {
        Parameters parameters = new Parameters(query, List.of("from", "seconds"));
        Instant from = parameters.time("from");
        Long seconds = parameters.number("seconds", Limits.YEAR_SECONDS);
        sales.get(id);
        if (seconds == null && from != null) {
            throw Parameters.invalid("seconds", "is required with 'from'");
        }
        if (seconds == null) {
            return series.whole(id);
        }
        long start = from == null ? clock.instant().getEpochSecond() - seconds : from.getEpochSecond();
        return series.between(id, start, start + seconds);
    }
}
