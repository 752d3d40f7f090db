package io.seckill.engine.sale;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.background.Chore;
import io.seckill.common.funnel.AnswerCounts;
import io.seckill.common.funnel.AnswerReport;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Counts the answers to purchases and joins: for Prometheus, and sale by sale for the stats. */
@Component
public class Funnel {
    @FeignClient(name = "stock", contextId = "answers", url = "http://stock")
    interface Reports {
        @PostMapping("/internal/v1/answers")
        void send(@RequestBody List<AnswerReport> reports);
    }

    private final Chore chore = new Chore("Reporting answers for the stats");
    private final AnswerCounts bySale = new AnswerCounts();
    private final Map<String, Counter> counters = new ConcurrentHashMap<>();
    private final MeterRegistry meters;
    private final Reports reports;

    Funnel(MeterRegistry meters, Reports reports) {
        this.meters = meters;
        this.reports = reports;
    }

    public void count(String saleId, String answer) {
        counters.computeIfAbsent(answer, name -> meters.counter("seckill.purchases", "answer", name))
                .increment();
        bySale.add(saleId, answer);
    }

    @Scheduled(fixedDelay = 1_000)
    void report() {
        chore.attempt(() -> bySale.report(reports::send));
    }
}
