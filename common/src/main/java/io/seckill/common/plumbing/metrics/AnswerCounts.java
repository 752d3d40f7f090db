package io.seckill.common.plumbing.metrics;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.purchase.AnswerReport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Counts a process's answers to purchases: for Prometheus, and sale by sale for the stats. A crash loses the last second's. */
public final class AnswerCounts {
    /** Then a sale is forgotten, so that a new one with a removed test sale's id does not get its counts. */
    private static final int QUIET_REPORTS = 3;

    private static final class OfSale {
        final String reporter = UUID.randomUUID().toString();
        final Map<String, LongAdder> answers = new ConcurrentHashMap<>();
        Map<String, Long> reported = Map.of();
        int quietReports;
    }

    private final RetriedTask task = new RetriedTask("Reporting answers for the stats");
    private final Map<String, Counter> counters = new HashMap<>();

    /** A sale that is forgotten here and comes back counts from 0 under a new name. */
    private final Cache<String, OfSale> sales =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();

    /** An answer is a problem's code or one of the successes. Each starts at 0, or Prometheus would see no increase. */
    public AnswerCounts(MeterRegistry meters, String metric, String tag, String... successes) {
        Stream.concat(Stream.of(successes), Stream.of(Code.values()).map(Code::name))
                .forEach(answer -> counters.put(answer, meters.counter(metric, tag, answer)));
    }

    public void add(String saleId, String answer) {
        requireNonNull(counters.get(answer)).increment();
        sales.get(saleId, id -> new OfSale())
                .answers
                .computeIfAbsent(answer, name -> new LongAdder())
                .increment();
    }

    public long of(String answer) {
        return (long) requireNonNull(counters.get(answer)).count();
    }

    public long total() {
        return (long) counters.values().stream().mapToDouble(Counter::count).sum();
    }

    /** Hands over what has changed, if anything. If that fails, the next call hands it over again. */
    public synchronized void report(Consumer<List<AnswerReport>> receiver) {
        Map<OfSale, AnswerReport> changed = new HashMap<>();
        sales.asMap().forEach((saleId, sale) -> {
            Map<String, Long> answers = new HashMap<>();
            sale.answers.forEach((answer, count) -> answers.put(answer, count.sum()));
            if (!answers.equals(sale.reported)) {
                sale.quietReports = 0;
                changed.put(sale, new AnswerReport(saleId, sale.reporter, answers));
            } else if (++sale.quietReports == QUIET_REPORTS) {
                sales.invalidate(saleId);
            }
        });
        if (!changed.isEmpty()) {
            task.attempt(() -> {
                receiver.accept(List.copyOf(changed.values()));
                changed.forEach((sale, report) -> sale.reported = report.answers());
            });
        }
    }
}
