package io.seckill.gateway.door;

import io.seckill.common.json.Json;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.Refusals;
import io.seckill.common.reactive.Answers;
import io.seckill.common.request.Limits;
import io.seckill.common.request.ListQuery;
import io.seckill.gateway.auth.ApiKey;
import io.seckill.gateway.auth.ApiKeys;
import io.seckill.gateway.auth.Role;
import io.seckill.gateway.limit.Offenders;
import io.seckill.gateway.upstream.Forward;
import io.seckill.gateway.upstream.Lane;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** The checks of a request with an API key. */
@Component
class OperatorDoor {
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    private static final List<MediaType> LIST_TYPES =
            MediaType.parseMediaTypes("text/csv, text/tab-separated-values, text/plain, " + XLSX);

    private final ApiKeys keys;
    private final Offenders offenders;
    private final TestBuyerDesk testBuyers;

    OperatorDoor(ApiKeys keys, Offenders offenders, TestBuyerDesk testBuyers) {
        this.testBuyers = testBuyers;
        this.keys = keys;
        this.offenders = offenders;
    }

    Mono<Void> admit(Call call, Role role, ServerWebExchange exchange, WebFilterChain chain) {
        ApiKey key = keys.identify(call.bearerToken());
        call.check();
        key.require(role);
        Lane lane = call.endpoint.lane;
        if (lane == null) {
            exchange.getResponse().getHeaders().setCacheControl("no-store");
            return switch (call.endpoint) {
                case KEY ->
                    Answers.json(
                            exchange.getResponse(),
                            HttpStatus.OK.value(),
                            Json.bytes(Map.of(
                                    "name", key.name(), "role", key.role().label())));
                case TEST_BUYERS -> testBuyers.serve(call, key, exchange.getResponse());
                default -> blocks(call, key, exchange);
            };
        }
        if (call.endpoint == Endpoint.UPLOAD_LIST) {
            MediaType type = uploadType(call, exchange.getRequest().getHeaders());
            return chain.filter(Forward.upload(exchange, lane, call.pathAndQuery(), type, key.name()));
        }
        // Only the gateways know of these blocks, and stock-service puts the story together.
        String block = call.endpoint == Endpoint.BUYER_STORY
                ? offenders
                        .block(call.buyerId())
                        .map(found -> "&blockedUntil=" + found.until())
                        .orElse("")
                : "";
        return call.jsonBody(Limits.OPERATOR_BODY_BYTES)
                .flatMap(body -> chain.filter(
                        Forward.forOperator(exchange, lane, call.pathAndQuery() + block, body, key.name())));
    }

    private Mono<Void> blocks(Call call, ApiKey key, ServerWebExchange exchange) {
        ServerHttpResponse response = exchange.getResponse();
        if (call.endpoint == Endpoint.LIFT_BLOCK) {
            return offenders
                    .lift(call.buyerId(), key.name())
                    .doOnSuccess(done -> response.setStatusCode(HttpStatus.NO_CONTENT));
        }
        return Answers.json(
                response,
                HttpStatus.OK.value(),
                Json.bytes(offenders.page(new ListQuery(exchange.getRequest().getQueryParams()))));
    }

    /** With its charset, and no other parameter of the client's. */
    private static MediaType uploadType(Call call, HttpHeaders headers) {
        if (headers.getContentLength() > Limits.LIST_BYTES) {
            throw Refusals.listTooLarge();
        }
        MediaType type = call.contentType()
                .filter(given -> LIST_TYPES.stream().anyMatch(given::equalsTypeAndSubtype))
                .orElseThrow(() -> Code.UNSUPPORTED_MEDIA_TYPE.exception(
                        "Send the file as the body, with the header 'Content-Type: text/csv' or '" + XLSX
                                + "'. A charset there must be a known one, such as windows-1252."));
        return type.getCharset() == null
                ? new MediaType(type.getType(), type.getSubtype())
                : new MediaType(type.getType(), type.getSubtype(), type.getCharset());
    }
}
