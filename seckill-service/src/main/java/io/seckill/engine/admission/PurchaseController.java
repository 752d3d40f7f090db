package io.seckill.engine.admission;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.json.Json;
import io.seckill.common.problem.Problem;
import io.seckill.common.reactive.Answers;
import io.seckill.common.reactive.Bodies;
import io.seckill.common.request.Limits;
import io.seckill.engine.handoff.Handoff;
import io.seckill.engine.sale.Catalog;
import io.seckill.engine.store.LoadedSale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
    private final Admission admission;
    private final Handoff handoff;
    private final MeterRegistry meters;
    private final Map<String, Counter> answers = new ConcurrentHashMap<>();

    PurchaseController(Catalog catalog, Admission admission, Handoff handoff, MeterRegistry meters) {
        this.catalog = catalog;
        this.admission = admission;
        this.handoff = handoff;
        this.meters = meters;
    }

    @PostMapping("/api/v1/sales/{saleId}/purchases")
    Mono<Void> purchase(@PathVariable String saleId, ServerHttpRequest http, ServerHttpResponse response) {
        HttpHeaders headers = http.getHeaders();
        String buyerId = InternalHeaders.decodeBuyer(headers.getFirst(InternalHeaders.BUYER));
        return Bodies.read(http, Limits.BUYER_BODY_BYTES)
                .map(body -> PurchaseRequest.parse(buyerId, headers.getOrEmpty("Idempotency-Key"), body))
                .flatMap(request -> catalog.withSale(
                        saleId,
                        sale -> admission.decide(sale, request).flatMap(decision -> answer(sale, decision, response))));
    }

    private Mono<Void> answer(LoadedSale sale, Decision decision, ServerHttpResponse response) {
        if (decision instanceof Decision.Unsent unsent) {
            return handoff.send(sale.keys(), unsent.purchase())
                    .flatMap(acknowledged ->
                            receipt(unsent.purchase().orderId(), acknowledged, unsent.replay(), response));
        }
        if (decision instanceof Decision.Sent sent) {
            return receipt(sent.orderId(), true, true, response);
        }
        Problem problem = ((Decision.Refused) decision).problem();
        count(problem.code().name());
        return Answers.problem(response, problem);
    }

    private Mono<Void> receipt(String orderId, boolean acknowledged, boolean replay, ServerHttpResponse response) {
        String status = acknowledged ? "ACCEPTED" : "PENDING";
        count(replay ? "REPLAY" : status);
        response.getHeaders().set(HttpHeaders.LOCATION, "/api/v1/orders/" + orderId);
        return Answers.json(response, HttpStatus.ACCEPTED.value(), Json.bytes(new Receipt(orderId, status)));
    }

    private void count(String answer) {
        answers.computeIfAbsent(answer, name -> meters.counter("seckill.purchases", "answer", name))
                .increment();
    }

    record Receipt(String orderId, String status) {}
}
