package io.seckill.stock.restore;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.metrics.PolledGauges;
import io.seckill.stock.sale.Loss;
import io.seckill.stock.sale.Losses;
import java.util.function.DoubleConsumer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** How many sales wait for an operator after a recovery. Every copy reports the same. */
@Component
class LossGauge {
    private final Losses losses;
    private final PolledGauges gauges;
    private final DoubleConsumer sales;

    LossGauge(Losses losses, MeterRegistry meters) {
        this.losses = losses;
        this.gauges = new PolledGauges(meters, "mysql");
        this.sales = gauges.gauge("seckill.unrecovered.sales");
    }

    @Scheduled(fixedDelay = 5_000)
    void read() {
        gauges.take(() -> sales.accept(
                (double) losses.all().stream().map(Loss::saleId).distinct().count()));
    }
}
