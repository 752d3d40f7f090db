package io.seckill.engine.line;

import io.seckill.common.plumbing.reactive.Bodies;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Limits;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.metrics.PurchaseCounter;
import io.seckill.engine.sale.RequestedItem;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.SaleFinder;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/api/v1/sales/{saleId}/queue")
record LineController(SaleFinder finder, Eligibility eligibility, Line line, PurchaseCounter counter) {

    @PostMapping
    Mono<Ticket> join(@PathVariable String saleId, ServerHttpRequest http) {
        VerifiedBuyer who = VerifiedBuyer.of(http.getHeaders());
        return Bodies.read(http, Limits.BUYER_BODY_BYTES)
                .map(body -> RequestedItem.parse(Fields.parse(body).only("sku", "quantity")))
                .flatMap(item -> finder.withSale(saleId, sale -> {
                    if (!sale.hasLine()) {
                        throw Code.CONFLICT.exception("This sale has no waiting line. Buy directly.");
                    }
                    String sku = item.skuIn(sale.definition());
                    return eligibility
                            .atEntry(sale, who)
                            .flatMap(eligible -> line.join(sale, who.buyerId(), sku, item.units(), eligible));
                }))
                .onErrorMap(SaleClosed.class, closed -> Refusals.ENDED.exception())
                .doOnNext(ticket -> counter.count(saleId, "JOINED"))
                .doOnError(
                        ProblemException.class,
                        refused ->
                                counter.count(saleId, refused.problem().code().name()));
    }

    @GetMapping
    Mono<Ticket> ticket(@PathVariable String saleId, ServerHttpRequest http) {
        VerifiedBuyer who = VerifiedBuyer.of(http.getHeaders());
        return finder.withSale(saleId, sale -> line.ticket(sale, who.buyerId(), who.risk()))
                .onErrorResume(
                        SaleClosed.class,
                        closed -> closed.sale().line() == null ? Mono.empty() : Mono.just(Ticket.CLOSED))
                .switchIfEmpty(Mono.error(() -> Code.NOT_FOUND.exception("The buyer has no ticket in this sale.")));
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    Mono<Void> leave(@PathVariable String saleId, @RequestHeader(InternalHeaders.BUYER) String buyer) {
        return finder.withSale(saleId, sale -> line.leave(sale, InternalHeaders.decodeBuyer(buyer)))
                .onErrorComplete(SaleClosed.class);
    }
}
