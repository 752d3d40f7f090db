package io.seckill.common.plumbing.trace;

import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import io.opentelemetry.exporter.otlp.http.trace.OtlpHttpSpanExporter;
import io.opentelemetry.sdk.resources.Resource;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.SdkTracerProviderBuilder;
import io.opentelemetry.sdk.trace.export.BatchSpanProcessor;
import io.opentelemetry.sdk.trace.samplers.Sampler;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;

/**
 * Follows a sample of the purchases through the services. The spans are made by hand, because purchases travel in
 * batches, and the usual instrumentation would trace the batch. A purchase that is not sampled costs one random number.
 */
public final class Traces implements DisposableBean {
    /** The W3C header, in HTTP and in Kafka. */
    public static final String HEADER = "traceparent";

    /** The parent of the warm-up's purchases. Their steps run the same code, but are neither exported nor logged. */
    public static final String WARM_UP = "00-" + PurchaseSpan.SILENT_TRACE + "-0000000000000001-01";

    private static final TextMapGetter<String> FROM_TEXT = new TextMapGetter<>() {
        @Override
        public Iterable<String> keys(String text) {
            return List.of(HEADER);
        }

        @Override
        public @Nullable String get(@Nullable String text, String key) {
            return key.equals(HEADER) ? text : null;
        }
    };

    private final SdkTracerProvider provider;
    private final Tracer tracer;
    private final double sampleRate;

    Traces(Environment settings) {
        TraceSettings tracing = TraceSettings.read(settings);
        SdkTracerProviderBuilder builder = SdkTracerProvider.builder()
                .setSampler(Sampler.alwaysOn())
                .addResource(Resource.builder()
                        .put("service.name", settings.getProperty("spring.application.name", "seckill"))
                        .build());
        if (!tracing.endpoint().isEmpty()) {
            // Its queue is bounded, so a collector that is away costs only spans.
            builder.addSpanProcessor(BatchSpanProcessor.builder(OtlpHttpSpanExporter.builder()
                            .setEndpoint(tracing.endpoint())
                            .setTimeout(Duration.ofSeconds(3))
                            .setRetryPolicy(null)
                            .build())
                    .build());
        }
        this.provider = builder.build();
        this.tracer = provider.get("io.seckill");
        this.sampleRate = tracing.sampleRate();
    }

    /**
     * Shows the operator that spans arrive. It also loads the exporter's classes, which in a sale's first seconds would
     * make the JVM throw compiled code away.
     */
    @EventListener(ApplicationReadyEvent.class)
    void announce() {
        if (sampleRate > 0) {
            begin("start", SpanKind.INTERNAL, null).end("", "READY");
        }
    }

    /** Only the gateway draws. What a client's header asks for does not count, or any buyer could flood the collector. */
    public boolean drawSample() {
        return ThreadLocalRandom.current().nextDouble() < sampleRate;
    }

    /** A step in the parent's trace, or in a new one if the parent is missing or not valid. */
    public PurchaseSpan begin(String name, SpanKind kind, @Nullable String parent) {
        return new PurchaseSpan(
                name,
                tracer.spanBuilder(name)
                        .setSpanKind(kind)
                        .setParent(W3CTraceContextPropagator.getInstance().extract(Context.root(), parent, FROM_TEXT))
                        .startSpan());
    }

    @Override
    public void destroy() {
        provider.close();
    }
}
