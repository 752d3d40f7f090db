package io.seckill.common.trace;

import io.opentelemetry.api.trace.SpanKind;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The steps of those events in a consumer's batch that are sampled. If the batch fails, its retry makes new ones. */
public final class BatchSteps {
    private final Map<String, Step> byOrderId = new HashMap<>();
    private final Traces traces;
    private final String name;

    public BatchSteps(Traces traces, String name) {
        this.traces = traces;
        this.name = name;
    }

    public void begin(String orderId, String parent) {
        byOrderId.computeIfAbsent(orderId, id -> traces.begin(name, SpanKind.CONSUMER, parent));
    }

    public @Nullable String asParent(String orderId) {
        Step step = byOrderId.get(orderId);
        return step == null ? null : step.asParent();
    }

    public void end(String orderId, Enum<?> outcome) {
        Step step = byOrderId.remove(orderId);
        if (step != null) {
            step.end(orderId, outcome.name());
        }
    }
}
