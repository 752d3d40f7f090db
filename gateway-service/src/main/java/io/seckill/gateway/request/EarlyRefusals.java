package io.seckill.gateway.request;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpVersion;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.request.Limits;
import io.seckill.gateway.auth.Buyer;
import io.seckill.gateway.auth.BuyerTokens;
import io.seckill.gateway.site.CrossOrigin;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

/**
 * Picks the requests that may be refused straight from Netty's pipeline: plain purchases in a sale whose shield is up, or at a gateway that is full.
 * {@link BuyerRequests} has the checks. Whatever is unusual takes the ordinary way.
 */
@Component
@Order(0) // Its handler comes before the shared ones, which its refusals need not pass.
record EarlyRefusals(BuyerTokens tokens, BuyerRequests buyers, CrossOrigin crossOrigin)
        implements NettyServerCustomizer, EarlyRefusalHandler.Check {
    @Override
    public HttpServer apply(HttpServer server) {
        return server.doOnChannelInit((observer, channel, address) -> {
            if (channel.pipeline().get(NettyPipeline.HttpCodec) != null) {
                channel.pipeline()
                        .addBefore(NettyPipeline.HttpTrafficHandler, "earlyRefusals", new EarlyRefusalHandler(this));
            }
        });
    }

    @Override
    public @Nullable String saleOf(HttpRequest head) {
        String saleId =
                head.method().name().equals(Endpoint.PURCHASE.method) ? Endpoint.PURCHASE.idIn(head.uri()) : null;
        return saleId != null && buyers.mayRefuseEarly(saleId) && isPlain(head) ? saleId : null;
    }

    private static boolean isPlain(HttpRequest head) {
        HttpHeaders headers = head.headers();
        return head.decoderResult().isSuccess()
                && head.protocolVersion().equals(HttpVersion.HTTP_1_1)
                && "keep-alive".equalsIgnoreCase(headers.get(HttpHeaderNames.CONNECTION, "keep-alive"))
                && !headers.contains(HttpHeaderNames.EXPECT);
    }

    @Override
    public @Nullable Problem refusal(String saleId, HttpRequest head, byte[] body, Channel connection) {
        boolean plainBody = body.length == 0
                || (body.length <= Limits.BUYER_BODY_BYTES
                        && MediaType.APPLICATION_JSON_VALUE.equals(
                                head.headers().get(HttpHeaderNames.CONTENT_TYPE)));
        if (!plainBody) {
            return null;
        }
        CompletableFuture<Buyer> buyer = tokens.buyerOf(MatchedRequest.bearerToken(head.headers()::getAll))
                .toFuture();
        Problem refusal = buyer.isDone() && !buyer.isCompletedExceptionally()
                ? buyers.refuseEarly(
                        saleId,
                        buyer.join(),
                        (InetSocketAddress) connection.remoteAddress(),
                        head.headers()::getAll,
                        body)
                : null;
        if (refusal == null) {
            new EarlyVerification(head, buyer).passOn(connection);
        }
        return refusal;
    }

    @Override
    public void addHeaders(HttpRequest head, BiConsumer<String, String> answer) {
        if (crossOrigin.isOn()) {
            crossOrigin.mark(answer, head.headers().get(HttpHeaderNames.ORIGIN));
        }
    }
}
