package io.seckill.engine.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.metrics.AnswerCounts;
import io.seckill.common.warmup.WarmUpSales;
import java.util.function.Function;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Counts the answers to purchases and joins: for Prometheus, and sale by sale for the stats. */
@Component
public class PurchaseCounter {
    private final AnswerCounts real;
    private final Function<String, AnswerCounts> counts;
    private final StockClient stock;

    PurchaseCounter(MeterRegistry meters, StockClient stock, WarmUpSales warmUp) {
        this.real = countsIn(meters);
        this.counts = warmUp.metered(real, PurchaseCounter::countsIn);
        this.stock = stock;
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
        real.report(stock::report);
    }
}
