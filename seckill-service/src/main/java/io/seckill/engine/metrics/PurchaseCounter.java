package io.seckill.engine.metrics;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.metrics.AnswerCounts;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.purchase.AnswerReport;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Counts the answers to purchases and joins: for Prometheus, and sale by sale for the stats. */
@Component
public class PurchaseCounter {
    @FeignClient(name = "stock", contextId = "answers", url = "http://stock")
    interface Reports {
        @PostMapping("/internal/v1/answers")
        void send(@RequestBody List<AnswerReport> reports);
    }

    private final RetriedTask task = new RetriedTask("Reporting answers for the stats");
    private final Counts real;
    private final Function<String, Counts> counts;
    private final Reports reports;

    private record Counts(AnswerCounts bySale, Map<String, Counter> counters, MeterRegistry meters) {
        Counts(MeterRegistry meters) {
            this(new AnswerCounts(), new ConcurrentHashMap<>(), meters);
        }

        Counter counter(String answer) {
            return counters.computeIfAbsent(answer, name -> meters.counter("seckill.purchases", "answer", name));
        }

        void add(String saleId, String answer) {
            counter(answer).increment();
            bySale.add(saleId, answer);
        }
    }

    PurchaseCounter(MeterRegistry meters, Reports reports, WarmUpSales warmUp) {
        this.real = new Counts(meters);
        // Prometheus sees no increase in a counter that it has not seen at 0.
        Stream.concat(
                        Stream.of("ACCEPTED", "PENDING", "REPLAY", "JOINED"),
                        Arrays.stream(Code.values()).map(Code::name))
                .forEach(real::counter);
        this.counts = warmUp.choose(real, new Counts(new PrometheusMeterRegistry(PrometheusConfig.DEFAULT)));
        this.reports = reports;
    }

    public void count(String saleId, String answer) {
        counts.apply(saleId).add(saleId, answer);
    }

    public long total() {
        return (long)
                real.counters().values().stream().mapToDouble(Counter::count).sum();
    }

    @Scheduled(fixedDelay = 1_000)
    void report() {
        task.attempt(() -> real.bySale().report(reports::send));
    }
}
