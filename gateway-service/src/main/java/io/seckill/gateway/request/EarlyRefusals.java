package io.seckill.gateway.request;

import static java.util.Objects.requireNonNullElse;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpVersion;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.request.Limits;
import io.seckill.gateway.auth.Buyer;
import io.seckill.gateway.auth.BuyerTokens;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.shield.Shield;
import io.seckill.gateway.site.CrossOrigin;
import io.seckill.gateway.upstream.RefusalCounter;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.embedded.netty.NettyServerCustomizer;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

/**
 * Gives the {@link EarlyRefusalHandler} the answer that {@link BuyerRequests} would give, for the one case that a crowd is made of: a
 * plain, valid purchase that the shield refuses. With any doubt it has no answer, and has counted nothing.
 */
@Component
class EarlyRefusals implements NettyServerCustomizer, EarlyRefusalHandler.Check {
    private static final String BEFORE_ID = "/api/v1/sales/";
    private static final String AFTER_ID = "/purchases";

    private final BuyerTokens tokens;
    private final RateLimits limits;
    private final Shield shield;
    private final RefusalCounter counter;
    private final CrossOrigin crossOrigin;

    EarlyRefusals(
            BuyerTokens tokens, RateLimits limits, Shield shield, RefusalCounter counter, CrossOrigin crossOrigin) {
        this.tokens = tokens;
        this.limits = limits;
        this.shield = shield;
        this.counter = counter;
        this.crossOrigin = crossOrigin;
    }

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
        String path = head.uri();
        if (!head.method().equals(HttpMethod.POST)
                || !path.startsWith(BEFORE_ID)
                || !path.endsWith(AFTER_ID)
                || path.length() <= BEFORE_ID.length() + AFTER_ID.length()) {
            return null;
        }
        String saleId = path.substring(BEFORE_ID.length(), path.length() - AFTER_ID.length());
        return shield.isUp(saleId) && isPlain(head) ? saleId : null;
    }

    private boolean isPlain(HttpRequest head) {
        HttpHeaders headers = head.headers();
        return head.decoderResult().isSuccess()
                && head.protocolVersion().equals(HttpVersion.HTTP_1_1)
                && "keep-alive".equalsIgnoreCase(headers.get(HttpHeaderNames.CONNECTION, "keep-alive"))
                && !headers.contains(HttpHeaderNames.EXPECT)
                && !crossOrigin.allows(headers.get(HttpHeaderNames.ORIGIN));
    }

    @Override
    public @Nullable Problem refusal(String saleId, HttpRequest head, byte[] body, SocketAddress client) {
        HttpHeaders headers = head.headers();
        if (body.length > Limits.BUYER_BODY_BYTES
                || (body.length > 0
                        && !MediaType.APPLICATION_JSON_VALUE.equals(headers.get(HttpHeaderNames.CONTENT_TYPE)))) {
            return null;
        }
        Buyer buyer = tokens.buyerOf(MatchedRequest.bearerToken(headers.get(HttpHeaderNames.AUTHORIZATION)))
                .onErrorComplete()
                .toFuture()
                .getNow(null);
        if (buyer == null || (buyer.onlySale() != null && !buyer.onlySale().equals(saleId))) {
            return null;
        }
        Problem refusal = shield.peek(saleId, buyer.id(), body);
        if (refusal == null) {
            return null;
        }
        Problem tooOften = limits.checkLocally(limits.subject(buyer, (InetSocketAddress) client, headers::getAll));
        if (tooOften == null) {
            shield.refused(saleId);
        }
        Problem answer = requireNonNullElse(tooOften, refusal);
        counter.count(saleId, answer);
        return answer;
    }
}
