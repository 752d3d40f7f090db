package io.seckill.common.plumbing.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;

class PolledGaugesTest {
    @Test
    void aGaugeIsUnknownWhileItsServerIsAway() {
        MeterRegistry meters = new SimpleMeterRegistry();
        PolledGauges gauges = new PolledGauges(meters, "redis");
        DoubleConsumer depth = gauges.gauge("depth");

        gauges.take(() -> depth.accept(7));
        assertThat(meters.get("depth").gauge().value()).isEqualTo(7);
        assertThat(meters.get("seckill.dependency.up").gauge().value()).isOne();

        gauges.take(() -> {
            throw new IllegalStateException("away");
        });
        assertThat(meters.get("depth").gauge().value()).isNaN();
        assertThat(meters.get("seckill.dependency.up").gauge().value()).isZero();
    }
}
