package io.seckill.gateway.request;

import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.plumbing.time.ClockComparison;
import io.seckill.common.warmup.WarmUpStatus;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Limits;
import io.seckill.gateway.auth.ApiKey;
import io.seckill.gateway.auth.ApiKeys;
import io.seckill.gateway.auth.Role;
import io.seckill.gateway.staff.StaffSessions;
import io.seckill.gateway.upstream.BatchRoute;
import io.seckill.gateway.upstream.CallForwarder;
import io.seckill.gateway.upstream.ForwardedRequest;
import io.seckill.gateway.upstream.RouteGroup;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** The checks of a request with an API key, or from a member of staff. */
@Component
record OperatorRequests(
        ApiKeys keys,
        StaffSessions staff,
        BlockRequests blocks,
        TestBuyerRequests testBuyers,
        CallForwarder calls,
        WarmUpStatus warmUp,
        ClockComparison clocks) {
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    private static final List<MediaType> FILE_TYPES =
            MediaType.parseMediaTypes("text/csv, text/tab-separated-values, text/plain, " + XLSX);

    Mono<Void> serve(MatchedRequest call, Role role, ServerWebExchange exchange, WebFilterChain chain) {
        ApiKey key = staff.identify(call.bearerToken()).orElseGet(() -> keys.identify(call.bearerToken()));
        call.check();
        key.require(role);
        BatchRoute route = call.endpoint.batchRoute;
        if (route != null) {
            return call.jsonBody(Limits.OPERATOR_BODY_BYTES)
                    .flatMap(body -> calls.send(
                            route,
                            null,
                            Call.ofOperator(call.id(), key.name(), body),
                            exchange.getRequest().getHeaders()::getOrEmpty))
                    .flatMap(reply -> reply.writeTo(exchange.getResponse(), "no-store"));
        }
        RouteGroup group = call.endpoint.group;
        if (group == null) {
            exchange.getResponse().getHeaders().setCacheControl("no-store");
            return switch (call.endpoint) {
                case KEY ->
                    Answers.ok(
                            exchange.getResponse(),
                            Map.of("name", key.name(), "role", key.role().label()));
                case TEST_BUYERS -> testBuyers.serve(call, key, exchange.getResponse());
                default -> blocks.serve(call, key, exchange);
            };
        }
        if (call.endpoint == Endpoint.UPLOAD_LIST || call.endpoint == Endpoint.UPLOAD_PRODUCTS) {
            MediaType type = uploadType(call, exchange.getRequest().getHeaders());
            return chain.filter(ForwardedRequest.upload(exchange, group, call.pathAndQuery(), type, key.name()));
        }
        if (call.endpoint == Endpoint.ERASE_BUYER) {
            blocks.eraseOnceAccepted(call.buyerId(), exchange.getResponse());
        }
        return call.jsonBody(Limits.OPERATOR_BODY_BYTES)
                .flatMap(body -> chain.filter(
                        ForwardedRequest.forOperator(exchange, group, address(call, key), body, key.name())));
    }

    /** With what only a gateway knows, where stock-service puts an answer together. */
    private String address(MatchedRequest call, ApiKey key) {
        return switch (call.endpoint) {
            case BUYER_STORY, ERASE_BUYER -> call.pathAndQuery() + blocks.parameterFor(call.buyerId());
            case BUYER ->
                call.pathAndQuery() + blocks.parameterFor(call.buyerId()) + "&withCodes=" + (key.role() != Role.VIEWER);
            case CHECKS ->
                call.path() + "?gateway=" + warmUp.read().state() + "&wrongClock=" + clocks.isOwnClockWrong();
            default -> call.pathAndQuery();
        };
    }

    /** With its charset, and no other parameter of the client's. */
    private static MediaType uploadType(MatchedRequest call, HttpHeaders headers) {
        if (call.endpoint == Endpoint.UPLOAD_PRODUCTS && headers.getContentLength() > Limits.PRODUCT_FILE_BYTES) {
            throw Refusals.productFileTooLarge();
        }
        if (headers.getContentLength() > Limits.LIST_BYTES) {
            throw Refusals.listTooLarge();
        }
        MediaType type = call.contentType()
                .filter(given -> FILE_TYPES.stream().anyMatch(given::equalsTypeAndSubtype))
                .orElseThrow(() -> Code.UNSUPPORTED_MEDIA_TYPE.exception(
                        "Send the file as the body, with the header 'Content-Type: text/csv' or '" + XLSX
                                + "'. A charset there must be a known one, such as windows-1252."));
        return type.getCharset() == null
                ? new MediaType(type.getType(), type.getSubtype())
                : new MediaType(type.getType(), type.getSubtype(), type.getCharset());
    }
}
