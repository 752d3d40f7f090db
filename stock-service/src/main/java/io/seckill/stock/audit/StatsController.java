package io.seckill.stock.audit;

import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.stock.answer.Answers;
import io.seckill.stock.ledger.Tickets;
import java.math.BigInteger;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record StatsController(Answers answers, ReportSources sources, Tickets tickets) {
    /**
     * A sale's counts, from the requests to the money.
     *
     * @param backlog accepted purchases whose orders have no verdict yet
     * @param revenue the total of the orders that are paid and not refunded
     * @param net all that was taken in the sale's currency, less all that has gone out
     */
    record Stats(
            long requests,
            Map<String, Long> refusals,
            long replays,
            long joined,
            long lineLength,
            long accepted,
            long orders,
            Map<String, Long> ordersByStatus,
            long paid,
            BigInteger revenue,
            BigInteger net,
            BigInteger owed,
            String currency,
            long refundsDue,
            long backlog) {}

    /** For seckill-service, which ends an item's line when it is all paid for. */
    @GetMapping("/internal/v1/sales/{id}/sold")
    Map<String, Long> sold(@PathVariable String id) {
        return sources.orders().totals(id, FeignCalls.patiently()).soldBySku();
    }

    @GetMapping("/admin/v1/sales/{id}/stats")
    Stats stats(@PathVariable String id) {
        SaleCounts counts = sources.read(id);
        OrderTotals totals = counts.orders();
        Map<String, Long> given = answers.of(id);
        Map<String, Long> refusals = Answers.refusalsAmong(given);
        long accepted = Math.max(
                totals.orders(),
                Math.max(
                        counts.ledger().purchases(),
                        counts.redis() == null ? 0 : counts.redis().purchases()));
        long replays = given.getOrDefault("REPLAY", 0L);
        String currency = counts.view().sale().terms().currency();
        return new Stats(
                accepted
                        + replays
                        + given.getOrDefault("JOINED", 0L)
                        + refusals.values().stream().mapToLong(Long::longValue).sum(),
                refusals,
                replays,
                tickets.size(id),
                counts.line().waiting(),
                accepted,
                totals.orders(),
                totals.groups().stream()
                        .collect(Collectors.toMap(
                                OrderTotals.Group::status, OrderTotals.Group::orders, Long::sum, TreeMap::new)),
                totals.orders("PAID"),
                totals.revenue(),
                totals.moneyIn(currency).net(),
                totals.moneyIn(currency).owed(),
                currency,
                totals.refundsDue(),
                accepted - totals.orders() + totals.orders("ACCEPTED"));
    }
}
