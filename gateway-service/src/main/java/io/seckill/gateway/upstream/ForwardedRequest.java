package io.seckill.gateway.upstream;

import io.seckill.common.wire.request.InternalHeaders;
import java.net.URI;
import java.util.List;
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
public final class ForwardedRequest extends ServerHttpRequestDecorator {
    private static final String ATTRIBUTE = ForwardedRequest.class.getName();
    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    private static final List<String> SIGNATURE_HEADERS = List.of(
            "Stripe-Signature", "Wechatpay-Serial", "Wechatpay-Nonce", "Wechatpay-Timestamp", "Wechatpay-Signature");

    private final RouteGroup group;
    private final String pathAndQuery;
    private final HttpHeaders headers = new HttpHeaders();
    private final Flux<DataBuffer> body;

    private ForwardedRequest(ServerWebExchange exchange, RouteGroup group, String pathAndQuery, Flux<DataBuffer> body) {
        super(exchange.getRequest());
        this.group = group;
        this.pathAndQuery = pathAndQuery;
        this.body = body;
    }

    private static ForwardedRequest withJson(
            ServerWebExchange exchange, RouteGroup group, String pathAndQuery, byte[] body) {
        DataBufferFactory buffers = exchange.getResponse().bufferFactory();
        ForwardedRequest forwarded = new ForwardedRequest(
                exchange,
                group,
                pathAndQuery,
                body.length == 0
                        ? Flux.empty()
                        : Mono.fromSupplier(() -> buffers.wrap(body)).flux());
        forwarded.headers.addAll(
                IDEMPOTENCY_KEY, exchange.getRequest().getHeaders().getOrEmpty(IDEMPOTENCY_KEY));
        forwarded.headers.setContentLength(body.length);
        if (body.length > 0) {
            forwarded.headers.set(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE);
        }
        return forwarded;
    }

    public static ServerWebExchange forAnyone(ServerWebExchange exchange, String path) {
        return withJson(exchange, RouteGroup.PUBLIC, path, new byte[0]).attach(exchange);
    }

    /** A provider's notice, with the headers that sign it. Its bytes must arrive as they are, so no form is declared. */
    public static ServerWebExchange notice(ServerWebExchange exchange, String path, byte[] body) {
        ForwardedRequest forwarded = withJson(exchange, RouteGroup.NOTICES, path, body);
        forwarded.headers.setContentType(MediaType.APPLICATION_OCTET_STREAM);
        SIGNATURE_HEADERS.forEach(name -> exchange.getRequest()
                .getHeaders()
                .getOrEmpty(name)
                .forEach(value -> forwarded.headers.add(name, value)));
        return forwarded.attach(exchange);
    }

    /** The body is streamed. Once a copy has begun to take it, another must not be given the rest as if it were all. */
    public static ServerWebExchange upload(
            ServerWebExchange exchange, RouteGroup group, String pathAndQuery, MediaType type, String keyName) {
        AtomicBoolean begun = new AtomicBoolean();
        ForwardedRequest forwarded = new ForwardedRequest(
                exchange,
                group,
                pathAndQuery,
                Flux.defer(() -> begun.getAndSet(true)
                        ? Flux.error(new IllegalStateException("The upload broke off"))
                        : exchange.getRequest().getBody()));
        forwarded.headers.setContentType(type);
        return forwarded.by(keyName).attach(exchange);
    }

    public static ServerWebExchange forOperator(
            ServerWebExchange exchange, RouteGroup group, String pathAndQuery, byte[] body, String keyName) {
        return withJson(exchange, group, pathAndQuery, body).by(keyName).attach(exchange);
    }

    private ForwardedRequest by(String keyName) {
        headers.set(InternalHeaders.OPERATOR, InternalHeaders.encodeOperator(keyName));
        return this;
    }

    private ServerWebExchange attach(ServerWebExchange exchange) {
        exchange.getAttributes().put(ATTRIBUTE, this);
        return exchange.mutate().request(this).build();
    }

    static @Nullable ForwardedRequest of(ServerWebExchange exchange) {
        return exchange.getAttribute(ATTRIBUTE);
    }

    RouteGroup group() {
        return group;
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
