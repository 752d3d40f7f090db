package io.seckill.gateway.request;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.request.Limits;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.page.SaleClock;
import io.seckill.gateway.site.CrossOrigin;
import io.seckill.gateway.upstream.Reply;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

/**
 * Answers buyers' plain requests, and those for the time, straight from Netty's pipeline. Whatever is unusual takes the
 * ordinary way through WebFlux. Both end in {@link BuyerRequests}, which has the checks.
 */
@Component
@Order(0) // Its handler comes before the shared ones, which its answers need not pass.
class DirectRequests implements NettyServerCustomizer, DirectHandler.Route, SmartLifecycle {
    private static final List<Endpoint> ENDPOINTS = Stream.of(Endpoint.values())
            .filter(endpoint -> endpoint.isForBuyers() || endpoint == Endpoint.TIME)
            .toList();

    /** One that every parser reads alike. */
    private static final Pattern PLAIN_QUERY = Pattern.compile("(?:[a-zA-Z]{1,20}=[\\w.-]{1,200}(?:&|$)){1,5}");

    private static final Duration LONGEST_ANSWER = Duration.ofSeconds(15);

    private final OutageLog faults = new OutageLog(LoggerFactory.getLogger(DirectRequests.class));
    private final LongAdder underWay = new LongAdder();
    private final BuyerRequests buyers;
    private final RateLimits limits;
    private final SaleClock clock;
    private final CrossOrigin crossOrigin;
    private volatile boolean running;

    DirectRequests(BuyerRequests buyers, RateLimits limits, SaleClock clock, CrossOrigin crossOrigin) {
        this.buyers = buyers;
        this.limits = limits;
        this.clock = clock;
        this.crossOrigin = crossOrigin;
    }

    @Override
    public HttpServer apply(HttpServer server) {
        return server.doOnChannelInit((observer, channel, address) -> {
            if (channel.pipeline().get(NettyPipeline.HttpCodec) != null) {
                channel.pipeline()
                        .addBefore(NettyPipeline.HttpTrafficHandler, "direct", new DirectHandler(this, underWay));
            }
        });
    }

    @Override
    public @Nullable CompletableFuture<FullHttpResponse> answer(HttpRequest head, byte[] body, Channel connection) {
        BuyerRequest request = running && isPlain(head, body) ? match(head, connection) : null;
        if (request == null) {
            return null;
        }
        if (request.endpoint() == Endpoint.TIME) {
            Problem tooOften = limits.checkLocally(request.peer(), request.headers());
            return CompletableFuture.completedFuture(
                    response(request, tooOften == null ? clock.now() : Reply.of(tooOften)));
        }
        CompletableFuture<Reply> reply = buyers.answer(request, body).toFuture();
        CompletableFuture<FullHttpResponse> response =
                reply.handle((given, failure) -> response(request, failure == null ? given : refusal(failure)));
        if (!response.isDone()) {
            var unused = response.whenComplete((sent, hungUp) -> reply.cancel(false));
        }
        return response;
    }

    private Reply refusal(Throwable failure) {
        return Reply.of(Problem.of(failure, faults::error));
    }

    private static boolean isPlain(HttpRequest head, byte[] body) {
        HttpHeaders headers = head.headers();
        return head.decoderResult().isSuccess()
                && head.protocolVersion().equals(HttpVersion.HTTP_1_1)
                && "keep-alive".equalsIgnoreCase(headers.get(HttpHeaderNames.CONNECTION, "keep-alive"))
                && !headers.contains(HttpHeaderNames.EXPECT)
                && body.length <= Limits.BUYER_BODY_BYTES
                && (body.length == 0
                        || MediaType.APPLICATION_JSON_VALUE.equals(headers.get(HttpHeaderNames.CONTENT_TYPE)));
    }

    private static @Nullable BuyerRequest match(HttpRequest head, Channel connection) {
        String address = head.uri();
        int mark = address.indexOf('?');
        if (mark >= 0 && !PLAIN_QUERY.matcher(address.substring(mark + 1)).matches()) {
            return null;
        }
        String path = mark < 0 ? address : address.substring(0, mark);
        for (Endpoint endpoint : ENDPOINTS) {
            String id = head.method().name().equals(endpoint.method) ? endpoint.idIn(path) : null;
            if (id != null) {
                return new BuyerRequest(
                        endpoint,
                        id,
                        mark < 0 ? Map.of() : new QueryStringDecoder(address).parameters(),
                        (InetSocketAddress) connection.remoteAddress(),
                        head.headers()::getAll);
            }
        }
        return null;
    }

    private FullHttpResponse response(BuyerRequest request, Reply reply) {
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(reply.status), Unpooled.wrappedBuffer(reply.body));
        HttpHeaders headers = response.headers();
        reply.headers.forEach(headers::add);
        headers.add(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE);
        headers.addInt(HttpHeaderNames.CONTENT_LENGTH, reply.body.length);
        String location = headers.get(HttpHeaderNames.LOCATION);
        if (location != null) {
            headers.set(HttpHeaderNames.LOCATION, PathPrefix.before(location, request.header(PathPrefix.HEADER)));
        }
        if (crossOrigin.isOn()) {
            crossOrigin.mark(headers::add, request.header("Origin"));
        }
        return response;
    }

    @Override
    public void start() {
        running = true;
    }

    /** The server's own graceful shutdown comes next. It would take these connections for idle, and close them. */
    @Override
    public void stop() {
        running = false;
        Flux.interval(Duration.ofMillis(20))
                .takeUntil(look -> underWay.sum() == 0)
                .take(LONGEST_ANSWER)
                .blockLast();
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
