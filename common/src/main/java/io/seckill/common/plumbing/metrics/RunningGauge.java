package io.seckill.common.plumbing.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.beans.factory.annotation.Value;

/** Says which service a scraped process is, so that dashboards and alerts need no label from Prometheus's own set-up. */
public final class RunningGauge {
    RunningGauge(MeterRegistry meters, @Value("${spring.application.name}") String application) {
        Gauge.builder("seckill.running", () -> 1)
                .tag("application", application)
                .register(meters);
    }
}
