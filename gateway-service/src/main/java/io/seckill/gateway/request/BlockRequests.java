package io.seckill.gateway.request;

import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.wire.correction.ReportedChange;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.gateway.auth.ApiKey;
import io.seckill.gateway.limit.TemporaryBlocks;
import io.seckill.gateway.upstream.ServiceClient;
import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** What operators do with the blocks for too many requests, of which only the gateways know. */
@Component
record BlockRequests(TemporaryBlocks blocks, ServiceClient stock, Clock clock) {
    Mono<Void> serve(MatchedRequest call, ApiKey key, ServerWebExchange exchange) {
        ServerHttpResponse response = exchange.getResponse();
        if (call.endpoint == Endpoint.BLOCKS) {
            return Answers.ok(
                    response, blocks.page(new ListQuery(exchange.getRequest().getQueryParams())));
        }
        String buyerId = call.buyerId();
        ReportedChange change = new ReportedChange(
                UUID.randomUUID().toString(),
                clock.instant(),
                key.name(),
                "block.lifted",
                "",
                call.reason(),
                buyerId,
                Map.of());
        // The record comes first, so that no block ends without one.
        return (blocks.block(buyerId).isPresent() ? stock.report(change) : Mono.<Void>empty())
                .then(Mono.defer(() -> blocks.lift(buyerId)))
                .doOnSuccess(done -> response.setStatusCode(HttpStatus.NO_CONTENT));
    }

    /** What a query gains if the buyer is blocked. */
    String parameterFor(String buyerId) {
        return blocks.block(buyerId)
                .map(found -> "&blockedUntil=" + found.until())
                .orElse("");
    }

    /** If Redis fails, the answer becomes a 503, and the request is repeated. */
    void eraseOnceAccepted(String buyerId, ServerHttpResponse response) {
        response.beforeCommit(
                () -> HttpStatus.ACCEPTED.equals(response.getStatusCode()) ? blocks.erase(buyerId) : Mono.empty());
    }
}
