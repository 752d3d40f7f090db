package io.seckill.common.plumbing.trace;

import io.opentelemetry.api.trace.SpanKind;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The steps of those events in a consumer's batch that are sampled. If the batch fails, its retry makes new ones. */
public final class BatchSpans {
    private final Map<String, PurchaseSpan> byOrderId = new HashMap<>();
    private final Traces traces;
    private final String name;

    public BatchSpans(Traces traces, String name) {
        this.traces = traces;
        this.name = name;
    }

    public void begin(String orderId, String parent) {
        byOrderId.computeIfAbsent(orderId, id -> traces.begin(name, SpanKind.CONSUMER, parent));
    }

    public @Nullable String asParent(String orderId) {
        PurchaseSpan span = byOrderId.get(orderId);
        return span == null ? null : span.asParent();
    }

    public void end(String orderId, Enum<?> outcome) {
        PurchaseSpan span = byOrderId.remove(orderId);
        if (span != null) {
            span.end(orderId, outcome.name());
        }
    }
}
