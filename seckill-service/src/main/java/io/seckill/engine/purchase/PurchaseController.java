package io.seckill.engine.purchase;

import static java.util.Objects.requireNonNull;

import io.opentelemetry.api.trace.SpanKind;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.plumbing.trace.PurchaseSpan;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.metrics.PurchaseCounter;
import io.seckill.engine.outbox.PurchasePublisher;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.SaleFinder;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** Takes a gateway's purchases in batches. Each is checked, decided, published and answered by itself. */
@RestController
record PurchaseController(
        SaleFinder finder,
        Eligibility eligibility,
        PurchaseDecider decider,
        PurchasePublisher publisher,
        PurchaseCounter counter,
        Traces traces) {
    private static final OutageLog FAULTS = new OutageLog(LoggerFactory.getLogger(PurchaseController.class));

    @PostMapping("/internal/v1/purchases")
    Mono<Void> purchases(ServerHttpRequest http, ServerHttpResponse response) {
        return Answers.toEach(http, response, call -> traced(call.id(), call));
    }

    private Mono<CallAnswer> traced(String saleId, Call call) {
        if (call.trace() == null) {
            return purchase(saleId, call, null);
        }
        PurchaseSpan span = traces.begin("admit", SpanKind.SERVER, call.trace());
        return purchase(saleId, call, span.asParent()).doOnNext(span::end);
    }

    private Mono<CallAnswer> purchase(String saleId, Call call, @Nullable String trace) {
        return Mono.fromSupplier(
                        () -> PurchaseRequest.parse(call.buyer(), requireNonNull(call.keys()), call.bodyBytes()))
                .flatMap(request -> finder.withSale(
                        saleId,
                        sale -> eligibility
                                .ofPurchase(sale, call.buyer())
                                .flatMap(eligible -> decider.decide(sale, request, eligible))
                                .flatMap(decision -> answer(sale, decision, trace))))
                .onErrorResume(failure -> refusal(
                        saleId, failure instanceof SaleClosed ? Refusals.ENDED : Problem.of(failure, FAULTS::error)));
    }

    private Mono<CallAnswer> answer(LoadedSale sale, Decision decision, @Nullable String trace) {
        if (decision instanceof Decision.Unsent unsent) {
            Purchase purchase = unsent.purchase();
            return publisher
                    .send(sale.shards().get(purchase.shard()), purchase, trace)
                    .map(acknowledged -> receipt(sale, purchase.orderId(), acknowledged, unsent.replay()));
        }
        if (decision instanceof Decision.Sent sent) {
            return Mono.just(receipt(sale, sent.orderId(), true, true));
        }
        return refusal(sale.id(), ((Decision.Refused) decision).problem());
    }

    private Mono<CallAnswer> refusal(String saleId, Problem problem) {
        counter.count(saleId, problem.code().name());
        return Mono.just(CallAnswer.of(problem));
    }

    private CallAnswer receipt(LoadedSale sale, String orderId, boolean acknowledged, boolean replay) {
        String status = acknowledged ? "ACCEPTED" : "PENDING";
        counter.count(sale.id(), replay ? "REPLAY" : status);
        return CallAnswer.won(orderId, status, null);
    }
}
