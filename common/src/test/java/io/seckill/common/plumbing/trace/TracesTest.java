package io.seckill.common.plumbing.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.opentelemetry.api.trace.SpanKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;

class TracesTest {
    private static final String TRACE = "0af7651916cd43dd8448eb211c80319c";

    @Test
    void aStepJoinsItsCallersTraceAndANonsenseHeaderStartsANewOne() {
        Traces traces = new Traces(new MockEnvironment());

        assertThat(traces.begin("a", SpanKind.SERVER, "00-" + TRACE + "-b7ad6b7169203331-00")
                        .asParent())
                .matches("00-" + TRACE + "-(?!b7ad6b7169203331)[0-9a-f]{16}-01");
        assertThat(traces.begin("a", SpanKind.SERVER, "00-\n<b>").asParent())
                .matches("00-[0-9a-f]{32}-[0-9a-f]{16}-03");
    }

    @Test
    void oneInAHundredIsSampledWhereThereIsACollectorAndElseNone() {
        assertThat(TraceSettings.read(new MockEnvironment()).sampleRate()).isZero();
        assertThat(TraceSettings.read(new MockEnvironment()
                                .withProperty("seckill.tracing.endpoint", "http://collector:4318/v1/traces"))
                        .sampleRate())
                .isEqualTo(0.01);
    }

    @ParameterizedTest
    @CsvSource({"sample-rate, 10%, SAMPLE_RATE", "sample-rate, 1.5, SAMPLE_RATE", "endpoint, http://otel:4318, ENDPOINT"
    })
    void aWrongSettingIsNamed(String name, String value, String variable) {
        assertThatThrownBy(
                        () -> TraceSettings.read(new MockEnvironment().withProperty("seckill.tracing." + name, value)))
                .hasMessageStartingWith("SECKILL_TRACING_" + variable);
    }
}
