package io.seckill.gateway.upstream;

import static java.util.Objects.requireNonNull;

import io.opentelemetry.api.trace.SpanKind;
import io.seckill.common.plumbing.trace.PurchaseSpan;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.gateway.limit.LimitSettings;
import io.seckill.gateway.limit.RateLimits;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.CollectionUtils;
import reactor.core.publisher.Mono;

/** The fast way: takes the requests that have a {@link BatchRoute} to their service together, and answers each. */
@Component
public class CallForwarder {
    private final Map<BatchRoute, Batches> batches = new EnumMap<>(BatchRoute.class);
    private final PurchaseCap cap;
    private final HeldRequests held;
    private final Traces traces;
    private final WarmUpSales warmUp;

    CallForwarder(
            BatchClient client,
            RateLimits limits,
            RefusalCounter counter,
            LimitSettings settings,
            PurchaseCap cap,
            HeldRequests held,
            Traces traces,
            WarmUpSales warmUp) {
        this.cap = cap;
        this.held = held;
        this.traces = traces;
        this.warmUp = warmUp;
        for (BatchRoute route : BatchRoute.values()) {
            IntSupplier most = route == BatchRoute.PURCHASES ? cap::now : settings::inFlight;
            batches.put(route, new Batches(route, most, limits, client, counter));
        }
    }

    /** The subject is null for a request with an API key, which has no rate limit. */
    public Mono<Reply> send(
            BatchRoute route, RateLimits.@Nullable Subject subject, Call call, Function<String, List<String>> headers) {
        Mono<CallAnswer> answer = switch (route) {
            case PURCHASES -> held.onceDecided(purchase(subject, call, headers), call, headers.apply("Prefer"));
            case ORDER_READS -> held.onceDecided(of(route).submit(subject, call), call, headers.apply("Prefer"));
            default -> of(route).submit(subject, call);
        };
        return answer.map(Reply::of);
    }

    /** A sampled one's step ends with its batch, also if the buyer has hung up by then. */
    private Mono<CallAnswer> purchase(
            RateLimits.@Nullable Subject subject, Call call, Function<String, List<String>> headers) {
        cap.keepWatch();
        if (!traces.drawSample()) {
            return of(BatchRoute.PURCHASES).submit(subject, call);
        }
        String parent = warmUp.includes(call.id())
                ? Traces.WARM_UP
                : CollectionUtils.firstElement(headers.apply(Traces.HEADER));
        PurchaseSpan span = traces.begin("purchase", SpanKind.SERVER, parent);
        Mono<CallAnswer> decided = of(BatchRoute.PURCHASES).submit(subject, call.tracedAs(span.asParent()));
        return Mono.fromFuture(decided.toFuture().whenComplete((answer, failure) -> span.end(answer)), true);
    }

    private Batches of(BatchRoute route) {
        return requireNonNull(batches.get(route));
    }
}
