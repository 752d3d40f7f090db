package io.seckill.engine.admission;

import io.seckill.common.event.Purchase;
import io.seckill.common.json.Json;
import io.seckill.common.problem.Problem;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.problem.Refusals;
import io.seckill.common.reactive.Answers;
import io.seckill.common.reactive.Bodies;
import io.seckill.common.request.Limits;
import io.seckill.engine.eligibility.Applicant;
import io.seckill.engine.eligibility.Clearance;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.handoff.Handoff;
import io.seckill.engine.sale.Catalog;
import io.seckill.engine.sale.Funnel;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.store.LoadedSale;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
class PurchaseController {
    private final Catalog catalog;
    private final Eligibility eligibility;
    private final Admission admission;
    private final Handoff handoff;
    private final Funnel funnel;

    PurchaseController(Catalog catalog, Eligibility eligibility, Admission admission, Handoff handoff, Funnel funnel) {
        this.eligibility = eligibility;
        this.catalog = catalog;
        this.admission = admission;
        this.handoff = handoff;
        this.funnel = funnel;
    }

    @PostMapping("/api/v1/sales/{saleId}/purchases")
    Mono<Void> purchase(@PathVariable String saleId, ServerHttpRequest http, ServerHttpResponse response) {
        HttpHeaders headers = http.getHeaders();
        Applicant who = Applicant.of(headers);
        return Bodies.read(http, Limits.BUYER_BODY_BYTES)
                .map(body -> PurchaseRequest.parse(who.buyerId(), headers.getOrEmpty("Idempotency-Key"), body))
                .flatMap(request -> catalog.withSale(
                        saleId,
                        sale -> clear(sale, who)
                                .flatMap(clearance -> admission.decide(sale, request, clearance))
                                .flatMap(decision -> answer(sale, decision, response))))
                .onErrorMap(SaleClosed.class, closed -> new ProblemException(Refusals.ENDED))
                .doOnError(
                        ProblemException.class,
                        refused -> funnel.count(saleId, refused.problem().code().name()));
    }

    private Mono<Clearance> clear(LoadedSale sale, Applicant who) {
        return sale.definition().line() == null ? eligibility.ofNewcomer(sale, who) : eligibility.atCheckout(sale, who);
    }

    private Mono<Void> answer(LoadedSale sale, Decision decision, ServerHttpResponse response) {
        if (decision instanceof Decision.Unsent unsent) {
            Purchase purchase = unsent.purchase();
            return handoff.send(sale.shards().get(purchase.shard()), purchase)
                    .flatMap(
                            acknowledged -> receipt(sale, purchase.orderId(), acknowledged, unsent.replay(), response));
        }
        if (decision instanceof Decision.Sent sent) {
            return receipt(sale, sent.orderId(), true, true, response);
        }
        Problem problem = ((Decision.Refused) decision).problem();
        funnel.count(sale.id(), problem.code().name());
        return Answers.problem(response, problem);
    }

    private Mono<Void> receipt(
            LoadedSale sale, String orderId, boolean acknowledged, boolean replay, ServerHttpResponse response) {
        String status = acknowledged ? "ACCEPTED" : "PENDING";
        funnel.count(sale.id(), replay ? "REPLAY" : status);
        response.getHeaders().set(HttpHeaders.LOCATION, "/api/v1/orders/" + orderId);
        return Answers.json(response, HttpStatus.ACCEPTED.value(), Json.bytes(new Receipt(orderId, status)));
    }

    record Receipt(String orderId, String status) {}
}
