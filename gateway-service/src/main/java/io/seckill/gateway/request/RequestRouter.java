package io.seckill.gateway.request;

import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.plumbing.reactive.Bodies;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.page.SaleClock;
import io.seckill.gateway.page.SalePages;
import io.seckill.gateway.site.CrossOrigin;
import io.seckill.gateway.site.Site;
import io.seckill.gateway.staff.StaffSignIn;
import io.seckill.gateway.upstream.ForwardedRequest;
import io.seckill.gateway.upstream.PaymentProviders;
import java.util.function.Function;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/**
 * The checks that every request passes, cheapest first. It stands before Spring Cloud Gateway's route matching, so that
 * a refusal costs no more than it must.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
record RequestRouter(
        BuyerRequests buyers,
        OperatorRequests operators,
        RateLimits limits,
        SalePages salePages,
        SaleClock clock,
        Site site,
        PageRequests pages,
        PaymentProviders providers,
        CrossOrigin crossOrigin,
        TestBuyerRequests testBuyers,
        SessionRequests sessions,
        StaffSignIn signIn)
        implements WebFilter {
    private static final Problem NO_ROUTE = Problem.noRoute("There is no such route; /docs lists them.");

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        if (crossOrigin.answers(exchange.getRequest(), exchange.getResponse())) {
            return exchange.getResponse().setComplete();
        }
        PathPrefix.restore(exchange.getRequest(), exchange.getResponse());
        MatchedRequest call = MatchedRequest.match(exchange.getRequest());
        if (call == null && site.has(exchange.getRequest())) {
            return pages.serve(exchange.getRequest(), exchange.getResponse());
        }
        if (call == null) {
            // The management port shares this filter, and only there does anything answer under /actuator.
            return exchange.getRequest().getPath().value().startsWith("/actuator/")
                    ? chain.filter(exchange)
                    : Answers.problem(exchange.getResponse(), NO_ROUTE);
        }
        if (call.endpoint.role != null) {
            return operators.serve(call, call.endpoint.role, exchange, chain);
        }
        if (call.endpoint == Endpoint.NOTICE) {
            // A provider sends all its notices from a few addresses, so only the group's cap limits them.
            call.check();
            return Bodies.read(exchange.getRequest(), Limits.OPERATOR_BODY_BYTES)
                    .flatMap(body -> chain.filter(ForwardedRequest.notice(exchange, call.path(), body)));
        }
        return call.endpoint.isForBuyers() ? buyer(call, exchange.getResponse()) : anyone(call, exchange, chain);
    }

    /** What {@link DirectRequests} has passed on. */
    private Mono<Void> buyer(MatchedRequest call, ServerHttpResponse response) {
        Mono<byte[]> body = Mono.defer(() -> {
            call.check();
            return call.jsonBody(Limits.BUYER_BODY_BYTES);
        });
        return buyers.answer(call.ofABuyer(), body).flatMap(reply -> reply.writeTo(response, "no-store"));
    }

    /** WebFlux calls this for every request, to label its errors. A record's own would print all the settings. */
    @Override
    public String toString() {
        return "RequestRouter";
    }

    private Mono<Void> anyone(MatchedRequest call, ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpResponse response = exchange.getResponse();
        Problem tooOften = limits.checkLocally(exchange.getRequest());
        if (tooOften != null) {
            return Answers.problem(response, tooOften);
        }
        call.check();
        return switch (call.endpoint) {
            case DRAW -> SalePages.serve(salePages.draw(call.path()), response);
            case UNPAID -> SalePages.serve(salePages.unpaid(call.id()), response);
            case ENTRIES -> entries(call, exchange, chain);
            case SALE_PAGE, CAMPAIGN_PAGE -> SalePages.serve(salePages.page(call.path()), response);
            case SALE_PAGES -> SalePages.serve(salePages.page(call.pathAndQuery()), response);
            case TIME -> clock.now().writeTo(response, "no-store");
            case SETTINGS -> providers.names().flatMap(names -> site.serveSettings(names, response));
            case SESSION -> sessions.serve(call, exchange);
            case GUEST -> testBuyers.serveGuest(call.id(), response);
            case START_SIGN_IN -> signIn(call, response, signIn::start);
            case FINISH_SIGN_IN -> signIn(call, response, signIn::session);
            case DOCS -> site.serveDocs(exchange.getRequest(), response);
            default -> throw new IllegalStateException(call.endpoint + " has no service and no answer");
        };
    }

    /** Sealed entries never change, so a CDN can take their downloads. */
    private static Mono<Void> entries(MatchedRequest call, ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpResponse response = exchange.getResponse();
        response.beforeCommit(() -> Mono.fromRunnable(() -> {
            if (HttpStatus.OK.equals(response.getStatusCode())) {
                response.getHeaders().setCacheControl("public, max-age=3600");
            }
        }));
        return chain.filter(ForwardedRequest.forAnyone(exchange, call.path()));
    }

    private static Mono<Void> signIn(MatchedRequest call, ServerHttpResponse response, Function<Fields, Mono<?>> step) {
        return call.jsonBody(Limits.BUYER_BODY_BYTES)
                .map(Fields::parse)
                .flatMap(step)
                .flatMap(answer -> {
                    response.getHeaders().setCacheControl("no-store");
                    return Answers.ok(response, answer);
                });
    }
}
