package io.seckill.engine.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.metrics.AnswerCounts;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.purchase.AnswerReport;
import java.util.List;
import java.util.function.Function;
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

    private final AnswerCounts real;
    private final Function<String, AnswerCounts> counts;
    private final Reports reports;

    PurchaseCounter(MeterRegistry meters, Reports reports, WarmUpSales warmUp) {
        this.real = countsIn(meters);
        this.counts = warmUp.metered(real, PurchaseCounter::countsIn);
        this.reports = reports;
    }

    private static AnswerCounts countsIn(MeterRegistry meters) {
        return new AnswerCounts(meters, "seckill.purchases", "answer", "ACCEPTED", "PENDING", "REPLAY", "JOINED");
    }

    public void count(String saleId, String answer) {
        counts.apply(saleId).add(saleId, answer);
    }

    /** The purchases and joins that have succeeded. */
    public long served() {
        return real.of("ACCEPTED") + real.of("JOINED");
    }

    public long total() {
        return real.total();
    }

    @Scheduled(fixedDelay = 1_000)
    void report() {
        real.report(reports::send);
    }
}
