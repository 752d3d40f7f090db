package io.seckill.gateway.upstream;

import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.sale.Applicant;
import java.net.URI;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * A request as a service gets it. It is built anew from checked parts, so that no header of the client's, and above
 * all no identity, is passed on by accident.
 */
public final class Forward extends ServerHttpRequestDecorator {
    private static final String ATTRIBUTE = Forward.class.getName();
    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    private final Lane lane;
    private final String pathAndQuery;
    private final HttpHeaders headers = new HttpHeaders();
    private final Flux<DataBuffer> body;

    private Forward(ServerWebExchange exchange, Lane lane, String pathAndQuery, Flux<DataBuffer> body) {
        super(exchange.getRequest());
        this.lane = lane;
        this.pathAndQuery = pathAndQuery;
        this.body = body;
    }

    private static Forward withJson(ServerWebExchange exchange, Lane lane, String pathAndQuery, byte[] body) {
        DataBufferFactory buffers = exchange.getResponse().bufferFactory();
        Forward forward = new Forward(
                exchange,
                lane,
                pathAndQuery,
                body.length == 0
                        ? Flux.empty()
                        : Mono.fromSupplier(() -> buffers.wrap(body)).flux());
        forward.headers.addAll(
                IDEMPOTENCY_KEY, exchange.getRequest().getHeaders().getOrEmpty(IDEMPOTENCY_KEY));
        forward.headers.setContentLength(body.length);
        if (body.length > 0) {
            forward.headers.set(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE);
        }
        return forward;
    }

    public static ServerWebExchange forBuyer(
            ServerWebExchange exchange, Lane lane, String pathAndQuery, byte[] body, Applicant who) {
        Forward forward = withJson(exchange, lane, pathAndQuery, body);
        who.writeTo(forward.headers);
        return forward.attach(exchange);
    }

    /** The body is streamed. Once a copy has begun to take it, another must not be given the rest as if it were all. */
    public static ServerWebExchange upload(
            ServerWebExchange exchange, Lane lane, String pathAndQuery, MediaType type, String keyName) {
        AtomicBoolean begun = new AtomicBoolean();
        Forward forward = new Forward(
                exchange,
                lane,
                pathAndQuery,
                Flux.defer(() -> begun.getAndSet(true)
                        ? Flux.error(new IllegalStateException("The upload broke off"))
                        : exchange.getRequest().getBody()));
        forward.headers.setContentType(type);
        return forward.by(keyName).attach(exchange);
    }

    public static ServerWebExchange forOperator(
            ServerWebExchange exchange, Lane lane, String pathAndQuery, byte[] body, String keyName) {
        return withJson(exchange, lane, pathAndQuery, body).by(keyName).attach(exchange);
    }

    private Forward by(String keyName) {
        headers.set(InternalHeaders.OPERATOR, keyName);
        return this;
    }

    private ServerWebExchange attach(ServerWebExchange exchange) {
        exchange.getAttributes().put(ATTRIBUTE, this);
        return exchange.mutate().request(this).build();
    }

    static @Nullable Forward of(ServerWebExchange exchange) {
        return exchange.getAttribute(ATTRIBUTE);
    }

    Lane lane() {
        return lane;
    }

    URI addressAt(String baseUrl) {
        return URI.create(baseUrl + pathAndQuery);
    }

    @Override
    public HttpHeaders getHeaders() {
        return headers;
    }

    @Override
    public Flux<DataBuffer> getBody() {
        return body;
    }
}
