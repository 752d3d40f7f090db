package io.seckill.engine.line;

import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.problem.Refusals;
import io.seckill.common.reactive.Bodies;
import io.seckill.common.request.Fields;
import io.seckill.common.request.Limits;
import io.seckill.common.sale.Applicant;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.sale.Catalog;
import io.seckill.engine.sale.Funnel;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.Wish;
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
class LineController {
    private final Catalog catalog;
    private final Eligibility eligibility;
    private final Line line;
    private final Funnel funnel;

    LineController(Catalog catalog, Eligibility eligibility, Line line, Funnel funnel) {
        this.catalog = catalog;
        this.eligibility = eligibility;
        this.line = line;
        this.funnel = funnel;
    }

    @PostMapping
    Mono<Ticket> join(@PathVariable String saleId, ServerHttpRequest http) {
        Applicant who = Applicant.of(http.getHeaders());
        return Bodies.read(http, Limits.BUYER_BODY_BYTES)
                .map(body -> Wish.parse(Fields.parse(body).only("sku", "quantity")))
                .flatMap(wish -> catalog.withSale(saleId, sale -> {
                    if (sale.definition().line() == null) {
                        throw Code.CONFLICT.exception("This sale has no waiting line. Buy directly.");
                    }
                    String sku = wish.skuIn(sale.definition());
                    return eligibility
                            .ofNewcomer(sale, who)
                            .flatMap(clearance -> line.join(sale, who.buyerId(), sku, wish.units(), clearance));
                }))
                .onErrorMap(SaleClosed.class, closed -> new ProblemException(Refusals.ENDED))
                .doOnNext(ticket -> funnel.count(saleId, "JOINED"))
                .doOnError(
                        ProblemException.class,
                        refused -> funnel.count(saleId, refused.problem().code().name()));
    }

    @GetMapping
    Mono<Ticket> ticket(@PathVariable String saleId, @RequestHeader(InternalHeaders.BUYER) String buyer) {
        return catalog.withSale(
                        saleId,
                        sale -> sale.definition().line() == null
                                ? Mono.empty()
                                : line.ticket(sale, InternalHeaders.decodeBuyer(buyer)))
                .onErrorResume(
                        SaleClosed.class,
                        closed -> closed.sale().line() == null ? Mono.empty() : Mono.just(Ticket.CLOSED))
                .switchIfEmpty(Mono.error(() -> Code.NOT_FOUND.exception("The buyer has no ticket in this sale.")));
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    Mono<Void> leave(@PathVariable String saleId, @RequestHeader(InternalHeaders.BUYER) String buyer) {
        return catalog.withSale(
                        saleId,
                        sale -> sale.definition().line() == null
                                ? Mono.empty()
                                : line.leave(sale, InternalHeaders.decodeBuyer(buyer)))
                .onErrorComplete(SaleClosed.class);
    }
}
