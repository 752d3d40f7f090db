package io.seckill.gateway.upstream;

import static java.util.Objects.requireNonNull;

import io.opentelemetry.api.trace.SpanKind;
import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.plumbing.trace.PurchaseSpan;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Problem;
import io.seckill.gateway.limit.LimitSettings;
import io.seckill.gateway.limit.RateLimits;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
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

    /** What a purchase would be told now because no more may be under way, if anything. */
    public @Nullable Problem refusalIfFull() {
        return of(BatchRoute.PURCHASES).refusalIfFull();
    }

    /** The subject is null for a request with an API key, which has no rate limit. */
    public Mono<Void> serve(
            BatchRoute route, RateLimits.@Nullable Subject subject, Call call, ServerWebExchange exchange) {
        HttpHeaders request = exchange.getRequest().getHeaders();
        Mono<CallAnswer> answer = switch (route) {
            case PURCHASES -> held.onceDecided(purchase(subject, call, request), call, request);
            case ORDER_READS -> held.onceDecided(of(route).submit(subject, call), call, request);
            default -> of(route).submit(subject, call);
        };
        return answer.flatMap(last -> write(last, exchange.getResponse()));
    }

    /** A sampled one's step ends with its batch, also if the buyer has hung up by then. */
    private Mono<CallAnswer> purchase(RateLimits.@Nullable Subject subject, Call call, HttpHeaders request) {
        cap.keepWatch();
        if (!traces.drawSample()) {
            return of(BatchRoute.PURCHASES).submit(subject, call);
        }
        String parent = warmUp.includes(call.id()) ? Traces.WARM_UP : request.getFirst(Traces.HEADER);
        PurchaseSpan span = traces.begin("purchase", SpanKind.SERVER, parent);
        Mono<CallAnswer> decided = of(BatchRoute.PURCHASES).submit(subject, call.tracedAs(span.asParent()));
        return Mono.fromFuture(decided.toFuture().whenComplete((answer, failure) -> span.end(answer)), true);
    }

    private Batches of(BatchRoute route) {
        return requireNonNull(batches.get(route));
    }

    private static Mono<Void> write(CallAnswer answer, ServerHttpResponse response) {
        response.getHeaders().setCacheControl("no-store");
        CallAnswer.Receipt receipt = answer.receipt();
        if (receipt == null) {
            return Answers.passOn(response, answer);
        }
        response.getHeaders().set(HttpHeaders.LOCATION, "/api/v1/orders/" + receipt.orderId());
        return Answers.json(response, answer.status(), Json.bytes(receipt));
    }
}
