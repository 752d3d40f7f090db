package io.seckill.common.plumbing.trace;

import static java.util.Objects.requireNonNull;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.seckill.common.wire.batch.CallAnswer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.http.HttpStatus;

/** One service's part in a sampled purchase: a span, and a line in the log with its ids. Neither names the buyer. */
public record PurchaseSpan(String name, Span span) {
    static final String SILENT_TRACE = "00000000000000000000000000000001";

    private static final Logger log = LoggerFactory.getLogger(PurchaseSpan.class);

    /** For the next step, as the value of {@link Traces#HEADER}. */
    public String asParent() {
        Map<String, String> headers = new HashMap<>();
        W3CTraceContextPropagator.getInstance()
                .inject(Context.root().with(span), headers, (unused, key, value) -> headers.put(key, value));
        return requireNonNull(headers.get(Traces.HEADER));
    }

    /** The order's id is empty if there is no order. */
    public void end(String orderId, String outcome) {
        span.setAttribute("seckill.order.id", orderId).setAttribute("seckill.outcome", outcome);
        if (span.getSpanContext().getTraceId().equals(SILENT_TRACE)) {
            return;
        }
        span.end();
        try (MDC.MDCCloseable trace =
                        MDC.putCloseable("traceId", span.getSpanContext().getTraceId());
                MDC.MDCCloseable spanId =
                        MDC.putCloseable("spanId", span.getSpanContext().getSpanId())) {
            log.info("{}: {} {}", name, outcome, orderId);
        }
    }

    /** Ends with the answer to a purchase, or with none. */
    public void end(@Nullable CallAnswer answer) {
        if (answer == null || answer.status() >= HttpStatus.INTERNAL_SERVER_ERROR.value()) {
            span.setStatus(StatusCode.ERROR);
        }
        CallAnswer.Receipt receipt = answer == null ? null : answer.receipt();
        if (receipt != null) {
            end(receipt.orderId(), receipt.status());
        } else {
            end("", answer == null ? "NO_ANSWER" : "REFUSED_" + answer.status());
        }
    }
}
