package io.seckill.gateway.upstream;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.opentelemetry.api.trace.SpanKind;
import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.plumbing.trace.PurchaseSpan;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.purchase.PurchaseAnswer;
import io.seckill.common.wire.purchase.PurchaseCall;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.gateway.limit.RateLimits;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Hands concurrent purchases to seckill-service together, and answers each. */
@Component
public class PurchaseForwarder {
    private record ReceiptWithOrder(
            String orderId, String status, @JsonRawValue String order) {}

    private final Batches<PurchaseCall, PurchaseAnswer> batches;
    private final HeldRequests held;
    private final Traces traces;
    private final WarmUpSales warmUp;

    PurchaseForwarder(
            BatchClient client,
            RateLimits limits,
            RefusalCounter counter,
            PurchaseCap cap,
            HeldRequests held,
            Traces traces,
            WarmUpSales warmUp) {
        this.held = held;
        this.traces = traces;
        this.warmUp = warmUp;
        this.batches = new Batches<>(Upstream.SECKILL, cap::now, limits, new Batches.Receiver<>() {
            @Override
            public Mono<List<PurchaseAnswer>> send(String saleId, List<PurchaseCall> calls) {
                return client.purchases(saleId, calls);
            }

            @Override
            public PurchaseAnswer refuse(String saleId, Problem refusal) {
                counter.count(saleId, refusal);
                return PurchaseAnswer.of(refusal);
            }
        });
    }

    /** What a purchase would be told now because no more may be under way, if anything. */
    public @Nullable Problem refusalIfFull() {
        return batches.refusalIfFull();
    }

    public Mono<Void> serve(String saleId, RateLimits.Subject subject, PurchaseCall call, ServerWebExchange exchange) {
        long deadline = HeldRequests.deadline(exchange.getRequest().getHeaders());
        Batches.Key key = new Batches.Key(saleId, call.who().solution() != null);
        Mono<PurchaseAnswer> decided =
                traces.drawSample() ? traced(key, subject, call, exchange) : batches.submit(key, subject, call);
        ServerHttpResponse response = exchange.getResponse();
        return decided.flatMap(answer -> {
            PurchaseAnswer.Receipt receipt = answer.receipt();
            if (receipt == null) {
                return CallForwarder.write(new CallAnswer(answer.status(), requireNonNull(answer.problem())), response);
            }
            response.getHeaders().setCacheControl("no-store");
            response.getHeaders().set(HttpHeaders.LOCATION, "/api/v1/orders/" + receipt.orderId());
            return deadline - System.nanoTime() <= 0
                    ? Answers.json(response, answer.status(), Json.bytes(receipt))
                    : withOrder(receipt, call.who(), deadline)
                            .flatMap(body -> Answers.json(response, answer.status(), body));
        });
    }

    /** Only a purchase that Kafka has is stored as an order, so it is no longer pending then. */
    private Mono<byte[]> withOrder(PurchaseAnswer.Receipt receipt, VerifiedBuyer who, long deadline) {
        return held.latest(Call.ofBuyer(receipt.orderId(), who, new byte[0]), deadline)
                .map(order -> Json.bytes(
                        HeldRequests.isDecided(order)
                                ? new ReceiptWithOrder(receipt.orderId(), "ACCEPTED", order.body())
                                : new PurchaseAnswer.Receipt(receipt.orderId(), "ACCEPTED")))
                .switchIfEmpty(Mono.fromSupplier(() -> Json.bytes(receipt)));
    }

    /** The step ends with its batch, also if the buyer has hung up by then. */
    private Mono<PurchaseAnswer> traced(
            Batches.Key key, RateLimits.Subject subject, PurchaseCall call, ServerWebExchange exchange) {
        String callers = exchange.getRequest().getHeaders().getFirst(Traces.HEADER);
        PurchaseSpan span =
                traces.begin("purchase", SpanKind.SERVER, warmUp.includes(key.saleId()) ? Traces.WARM_UP : callers);
        Mono<PurchaseAnswer> decided = batches.submit(key, subject, call.tracedAs(span.asParent()));
        return Mono.fromFuture(decided.toFuture().whenComplete((answer, failure) -> span.end(answer)), true);
    }
}
