package io.seckill.engine.line;

import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.Fields;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.metrics.PurchaseCounter;
import io.seckill.engine.sale.RequestedOrder;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.SaleFinder;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** A gateway sends joins, reads of tickets and leaves in batches. */
@RestController
record LineController(SaleFinder finder, Eligibility eligibility, Line line, PurchaseCounter counter) {
    @PostMapping("/internal/v1/joins")
    Mono<Void> joins(ServerHttpRequest http, ServerHttpResponse response) {
        return Answers.toEach(
                http,
                response,
                call -> join(call.id(), call.buyer(), call.bodyBytes()).map(CallAnswer::ok));
    }

    @PostMapping("/internal/v1/ticket-reads")
    Mono<Void> ticketReads(ServerHttpRequest http, ServerHttpResponse response) {
        return Answers.toEach(
                http, response, call -> ticket(call.id(), call.buyer()).map(CallAnswer::ok));
    }

    @PostMapping("/internal/v1/leaves")
    Mono<Void> leaves(ServerHttpRequest http, ServerHttpResponse response) {
        return Answers.toEach(
                http,
                response,
                call -> finder.withSale(
                                call.id(), sale -> line.leave(sale, call.buyer().buyerId()))
                        .onErrorComplete(SaleClosed.class)
                        .thenReturn(CallAnswer.NO_CONTENT));
    }

    private Mono<Ticket> join(String saleId, VerifiedBuyer who, byte[] request) {
        return Mono.fromSupplier(() -> Fields.parse(request))
                .flatMap(body -> finder.withSale(saleId, sale -> {
                    RequestedOrder join =
                            RequestedOrder.parseJoin(body, sale.definition().raffle() != null);
                    if (!sale.hasLine()) {
                        throw Code.CONFLICT.exception("This sale has no waiting line. Buy directly.");
                    }
                    return eligibility
                            .atEntry(sale, who)
                            .flatMap(eligible -> line.join(sale, who.buyerId(), join, eligible));
                }))
                .onErrorMap(SaleClosed.class, closed -> Refusals.ENDED.exception())
                .doOnNext(ticket -> counter.count(saleId, "JOINED"))
                .doOnError(
                        ProblemException.class,
                        refused ->
                                counter.count(saleId, refused.problem().code().name()));
    }

    private Mono<Ticket> ticket(String saleId, VerifiedBuyer who) {
        return finder.withSale(saleId, sale -> line.ticket(sale, who.buyerId(), who.risk()))
                .onErrorResume(
                        SaleClosed.class, closed -> !closed.sale().hasLine() ? Mono.empty() : Mono.just(Ticket.CLOSED))
                .switchIfEmpty(Mono.error(() -> Code.NOT_FOUND.exception("The buyer has no ticket in this sale.")));
    }
}
