package io.seckill.engine.purchase;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.opentelemetry.api.trace.SpanKind;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.plumbing.reactive.Batcher;
import io.seckill.common.plumbing.reactive.Bodies;
import io.seckill.common.plumbing.trace.PurchaseSpan;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.purchase.PurchaseAnswer;
import io.seckill.common.wire.purchase.PurchaseCall;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.metrics.PurchaseCounter;
import io.seckill.engine.outbox.PurchasePublisher;
import io.seckill.engine.redis.Decision;
import io.seckill.engine.redis.EligibilityResult;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.SaleFinder;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Takes a gateway's purchases in batches. Each is decided and answered by itself. */
@RestController
class PurchaseController {
    private final OutageLog faults = new OutageLog(LoggerFactory.getLogger(PurchaseController.class));
    /** A full batch of the largest requests, with their headers. */
    private static final int BATCH_BYTES = 12 * 1024 * 1024;

    private final SaleFinder finder;
    private final Eligibility eligibility;
    private final PurchaseDecider decider;
    private final PurchasePublisher publisher;
    private final PurchaseCounter counter;
    private final Traces traces;

    PurchaseController(
            SaleFinder finder,
            Eligibility eligibility,
            PurchaseDecider decider,
            PurchasePublisher publisher,
            PurchaseCounter counter,
            Traces traces) {
        this.traces = traces;
        this.eligibility = eligibility;
        this.finder = finder;
        this.decider = decider;
        this.publisher = publisher;
        this.counter = counter;
    }

    @PostMapping("/internal/v1/sales/{saleId}/purchases")
    Mono<Void> purchases(@PathVariable String saleId, ServerHttpRequest http, ServerHttpResponse response) {
        return Bodies.read(http, BATCH_BYTES)
                .flatMapMany(body -> Flux.fromArray(Json.read(new String(body, UTF_8), PurchaseCall[].class)))
                .flatMapSequential(call -> purchase(saleId, call), Batcher.MOST_PER_BATCH, 1)
                .collectList()
                .flatMap(answers -> Answers.json(response, HttpStatus.OK.value(), Json.bytes(answers)));
    }

    private Mono<PurchaseAnswer> purchase(String saleId, PurchaseCall call) {
        if (call.trace() == null) {
            return decide(saleId, call, null);
        }
        PurchaseSpan span = traces.begin("admit", SpanKind.SERVER, call.trace());
        return decide(saleId, call, span.asParent()).doOnNext(span::end);
    }

    private Mono<PurchaseAnswer> decide(String saleId, PurchaseCall call, @Nullable String trace) {
        return Mono.defer(() -> {
                    PurchaseRequest request =
                            PurchaseRequest.parse(call.who().buyerId(), call.keys(), call.bodyBytes());
                    return finder.withSale(
                            saleId,
                            sale -> clear(sale, call.who())
                                    .flatMap(eligible -> decider.decide(sale, request, eligible))
                                    .flatMap(decision -> answer(sale, decision, trace)));
                })
                .onErrorResume(failure -> {
                    Problem problem = failure instanceof SaleClosed ? Refusals.ENDED : Problem.of(failure);
                    if (problem.code() == Code.INTERNAL) {
                        faults.error(
                                "A purchase failed and is answered 500; the next few seconds' are not logged", failure);
                    }
                    return refusal(saleId, problem);
                });
    }

    private Mono<EligibilityResult> clear(LoadedSale sale, VerifiedBuyer who) {
        return sale.definition().line() == null ? eligibility.atEntry(sale, who) : eligibility.atCheckout(sale, who);
    }

    private Mono<PurchaseAnswer> answer(LoadedSale sale, Decision decision, @Nullable String trace) {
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

    private Mono<PurchaseAnswer> refusal(String saleId, Problem problem) {
        counter.count(saleId, problem.code().name());
        return Mono.just(PurchaseAnswer.of(problem));
    }

    private PurchaseAnswer receipt(LoadedSale sale, String orderId, boolean acknowledged, boolean replay) {
        String status = acknowledged ? "ACCEPTED" : "PENDING";
        counter.count(sale.id(), replay ? "REPLAY" : status);
        return PurchaseAnswer.receipt(orderId, status);
    }
}
