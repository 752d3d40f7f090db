package io.seckill.stock.answer;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.purchase.AnswerReport;
import io.seckill.common.wire.report.LimitedBuyer;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Rows are written in the order of their keys, so that two reports cannot deadlock. */
@RestController
record AnswerController(AnswerMapper rows, Journal journal, TransactionTemplate transaction, Clock clock) {
    @PostMapping("/internal/v1/answers")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void report(@RequestBody List<AnswerReport> reports) {
        List<AnswerReport> known = ofCountingSales(reports, AnswerReport::saleId).stream()
                .sorted(Comparator.comparing(AnswerReport::saleId))
                .toList();
        long second = clock.instant().getEpochSecond();
        transaction.executeWithoutResult(status -> {
            List<AnswerReport> news =
                    known.stream().filter(report -> store(report, second)).toList();
            journal.wroteAll(AnswerMapper.ANSWERS, news, report -> List.of(report.saleId(), report.reporter()));
            journal.wroteAll(AnswerMapper.REQUESTS, news, report -> List.of(report.saleId(), second));
        });
    }

    /** What its totals have gained counts for this second. False if that is nothing. */
    private boolean store(AnswerReport report, long second) {
        Map<String, Long> gained = new TreeMap<>(report.answers());
        rows.lockReported(report).forEach(before -> gained.merge(before.answer(), -before.times(), Long::sum));
        gained.values().removeIf(times -> times <= 0);
        if (gained.isEmpty()) {
            return false;
        }
        rows.storeTotals(Literal.rows(
                report.answers().entrySet(),
                one -> List.of(report.saleId(), report.reporter(), one.getKey(), one.getValue())));
        rows.addRequests(
                Literal.rows(gained.entrySet(), one -> List.of(report.saleId(), second, one.getKey(), one.getValue())));
        return true;
    }

    @PostMapping("/internal/v1/limited-buyers")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void note(@RequestBody List<LimitedBuyer> buyers) {
        List<List<String>> keys = ofCountingSales(buyers, LimitedBuyer::saleId).stream()
                .sorted(Comparator.comparing(LimitedBuyer::saleId).thenComparing(LimitedBuyer::buyerId))
                .map(buyer -> List.of(buyer.saleId(), buyer.buyerId()))
                .toList();
        if (!keys.isEmpty()) {
            transaction.executeWithoutResult(status -> {
                rows.addRateLimited(Literal.rows(keys, key -> key));
                journal.inserted(AnswerMapper.RATE_LIMITED, keys, key -> key);
            });
        }
    }

    private <T> List<T> ofCountingSales(List<T> all, Function<T, String> saleOf) {
        Set<String> sales = all.isEmpty()
                ? Set.of()
                : rows.counting(Literal.list(all.stream().map(saleOf).distinct().toList()));
        return all.stream().filter(one -> sales.contains(saleOf.apply(one))).toList();
    }
}
