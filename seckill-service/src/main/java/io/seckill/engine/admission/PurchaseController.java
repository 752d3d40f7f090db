package io.seckill.engine.admission;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.opentelemetry.api.trace.SpanKind;
import io.seckill.common.background.OutageLog;
import io.seckill.common.event.Purchase;
import io.seckill.common.json.Json;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.Problem;
import io.seckill.common.problem.Refusals;
import io.seckill.common.reactive.Answers;
import io.seckill.common.reactive.Batcher;
import io.seckill.common.reactive.Bodies;
import io.seckill.common.sale.Applicant;
import io.seckill.common.sale.PurchaseAnswer;
import io.seckill.common.sale.PurchaseCall;
import io.seckill.common.trace.Step;
import io.seckill.common.trace.Traces;
import io.seckill.engine.eligibility.Clearance;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.handoff.Handoff;
import io.seckill.engine.sale.Catalog;
import io.seckill.engine.sale.Funnel;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.store.LoadedSale;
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

    private final Catalog catalog;
    private final Eligibility eligibility;
    private final Admission admission;
    private final Handoff handoff;
    private final Funnel funnel;
    private final Traces traces;

    PurchaseController(
            Catalog catalog,
            Eligibility eligibility,
            Admission admission,
            Handoff handoff,
            Funnel funnel,
            Traces traces) {
        this.traces = traces;
        this.eligibility = eligibility;
        this.catalog = catalog;
        this.admission = admission;
        this.handoff = handoff;
        this.funnel = funnel;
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
        Step step = traces.begin("admit", SpanKind.SERVER, call.trace());
        return decide(saleId, call, step.asParent()).doOnNext(step::end);
    }

    private Mono<PurchaseAnswer> decide(String saleId, PurchaseCall call, @Nullable String trace) {
        return Mono.defer(() -> {
                    PurchaseRequest request =
                            PurchaseRequest.parse(call.who().buyerId(), call.keys(), call.bodyBytes());
                    return catalog.withSale(
                            saleId,
                            sale -> clear(sale, call.who())
                                    .flatMap(clearance -> admission.decide(sale, request, clearance))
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

    private Mono<Clearance> clear(LoadedSale sale, Applicant who) {
        return sale.definition().line() == null ? eligibility.ofNewcomer(sale, who) : eligibility.atCheckout(sale, who);
    }

    private Mono<PurchaseAnswer> answer(LoadedSale sale, Decision decision, @Nullable String trace) {
        if (decision instanceof Decision.Unsent unsent) {
            Purchase purchase = unsent.purchase();
            return handoff.send(sale.shards().get(purchase.shard()), purchase, trace)
                    .map(acknowledged -> receipt(sale, purchase.orderId(), acknowledged, unsent.replay()));
        }
        if (decision instanceof Decision.Sent sent) {
            return Mono.just(receipt(sale, sent.orderId(), true, true));
        }
        return refusal(sale.id(), ((Decision.Refused) decision).problem());
    }

    private Mono<PurchaseAnswer> refusal(String saleId, Problem problem) {
        funnel.count(saleId, problem.code().name());
        return Mono.just(PurchaseAnswer.of(problem));
    }

    private PurchaseAnswer receipt(LoadedSale sale, String orderId, boolean acknowledged, boolean replay) {
        String status = acknowledged ? "ACCEPTED" : "PENDING";
        funnel.count(sale.id(), replay ? "REPLAY" : status);
        return PurchaseAnswer.receipt(orderId, status);
    }
}
