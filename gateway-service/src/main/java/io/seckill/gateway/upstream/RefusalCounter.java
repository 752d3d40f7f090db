package io.seckill.gateway.upstream;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.metrics.AnswerCounts;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import java.util.function.Function;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Counts the purchases that this gateway answers by itself: for Prometheus, and sale by sale for the stats. */
@Component
public class RefusalCounter {
    private final AnswerCounts real;
    private final Function<String, AnswerCounts> counts;
    private final ServiceClient services;
    private final LimitedBuyers limited;

    RefusalCounter(ServiceClient services, WarmUpSales warmUp, MeterRegistry meters, LimitedBuyers limited) {
        this.limited = limited;
        this.real = countsIn(meters);
        this.counts = warmUp.metered(real, RefusalCounter::countsIn);
        this.services = services;
    }

    public void count(String saleId, String buyerId, Problem refusal) {
        AnswerCounts answers = counts.apply(saleId);
        answers.add(saleId, refusal.code().name());
        if (refusal.code() == Code.RATE_LIMITED && answers == real) {
            limited.refused(saleId, buyerId);
        }
    }

    private static AnswerCounts countsIn(MeterRegistry meters) {
        return new AnswerCounts(meters, "seckill.gateway.refusals", "code");
    }

    @Scheduled(fixedDelay = 1_000)
    void report() {
        real.report(reports -> services.report(reports).block());
    }
}
