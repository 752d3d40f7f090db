package io.seckill.gateway.request;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.util.AttributeKey;
import io.seckill.gateway.auth.Buyer;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import reactor.core.publisher.Mono;
import reactor.netty.Connection;
import reactor.netty.http.server.HttpServerRequest;

/** The check of a token that {@link EarlyRefusals} has begun. It goes on with its request, so that it is made only once. */
record EarlyVerification(HttpRequest head, CompletableFuture<Buyer> buyer) {
    private static final AttributeKey<EarlyVerification> LATEST = AttributeKey.valueOf("earlyVerification");

    void passOn(Channel connection) {
        connection.attr(LATEST).set(this);
    }

    /** Null unless it was begun for this very request. */
    @SuppressWarnings("ReferenceEquality") // An equal request may come after the token has expired.
    static @Nullable Mono<Buyer> of(ServerHttpRequest request) {
        HttpServerRequest arrived = ServerHttpRequestDecorator.getNativeRequest(request);
        EarlyVerification latest = ((Connection) arrived).channel().attr(LATEST).getAndSet(null);
        return latest != null && latest.head().headers() == arrived.requestHeaders()
                ? Mono.fromFuture(latest.buyer(), true)
                : null;
    }
}
