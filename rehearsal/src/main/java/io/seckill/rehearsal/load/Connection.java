package io.seckill.rehearsal.load;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/** One keep-alive connection with one request at a time, opened again when it breaks. Used on its event loop only. */
final class Connection {
    private static final int TIMEOUT_SECONDS = 15;
    private static final int MAX_BODY_BYTES = 1 << 20;

    private final List<URI> gateways;
    private final Bootstrap bootstrap;
    private int turn;
    private @Nullable Channel channel;
    private @Nullable Consumer<Reply> waiting;

    Connection(List<URI> gateways, int number, EventLoop loop) {
        this.gateways = gateways;
        this.turn = number;
        this.bootstrap = new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, TIMEOUT_SECONDS * 1_000)
                .handler(new Pipeline());
    }

    /** Calls {@code then} exactly once. */
    void send(Journey.Request asked, Buyer buyer, Consumer<Reply> then) {
        FullHttpRequest request = encode(asked, buyer);
        waiting = then;
        if (channel != null) {
            write(channel, request);
            return;
        }
        ChannelFuture connecting = bootstrap.connect(gateway().getHost(), port());
        channel = connecting.channel();
        connecting.addListener(done -> {
            if (done.isSuccess()) {
                write(connecting.channel(), request);
            } else {
                broke(connecting.channel(), String.valueOf(done.cause()));
            }
        });
    }

    private URI gateway() {
        return gateways.get(turn % gateways.size());
    }

    private FullHttpRequest encode(Journey.Request asked, Buyer buyer) {
        byte[] body = asked.json().getBytes(StandardCharsets.UTF_8);
        FullHttpRequest request = new DefaultFullHttpRequest(
                HttpVersion.HTTP_1_1,
                asked.method(),
                gateway().getRawPath() + asked.path(),
                Unpooled.wrappedBuffer(body));
        request.headers()
                .add(HttpHeaderNames.HOST, gateway().getRawAuthority())
                .add(HttpHeaderNames.AUTHORIZATION, "Bearer " + buyer.token())
                .add("Idempotency-Key", "rehearsal")
                .add(HttpHeaderNames.CONTENT_TYPE, "application/json")
                .addInt(HttpHeaderNames.CONTENT_LENGTH, body.length);
        asked.headers().forEach(request.headers()::add);
        return request;
    }

    private static void write(Channel open, FullHttpRequest request) {
        open.writeAndFlush(request).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    }

    // A channel that was given up may still report its end, which must not be taken for its successor's.
    private void broke(Channel source, String reason) {
        if (source.equals(channel)) {
            giveUp(source);
            // As a load balancer would, when a gateway is gone.
            turn++;
            deliver(Reply.none(reason));
        }
    }

    private void giveUp(Channel source) {
        channel = null;
        if (source.isRegistered()) {
            var unused = source.close();
        }
    }

    private void deliver(Reply reply) {
        Consumer<Reply> then = waiting;
        waiting = null;
        if (then != null) {
            then.accept(reply);
        }
    }

    private boolean secure() {
        return "https".equals(gateway().getScheme());
    }

    private int port() {
        int usual = secure() ? 443 : 80;
        return gateway().getPort() < 0 ? usual : gateway().getPort();
    }

    private final class Pipeline extends ChannelInitializer<Channel> {
        @Override
        protected void initChannel(Channel fresh) throws NoSuchAlgorithmException {
            if (secure()) {
                SSLEngine engine =
                        SSLContext.getDefault().createSSLEngine(gateway().getHost(), port());
                engine.setUseClientMode(true);
                SSLParameters parameters = engine.getSSLParameters();
                parameters.setEndpointIdentificationAlgorithm("HTTPS");
                engine.setSSLParameters(parameters);
                fresh.pipeline().addLast(new SslHandler(engine));
            }
            fresh.pipeline()
                    .addLast(
                            new ReadTimeoutHandler(TIMEOUT_SECONDS),
                            new HttpClientCodec(),
                            new HttpObjectAggregator(MAX_BODY_BYTES),
                            new Responses());
        }
    }

    private final class Responses extends SimpleChannelInboundHandler<FullHttpResponse> {
        @Override
        protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
            if (response.decoderResult().isFailure()) {
                broke(
                        context.channel(),
                        "a broken response: " + response.decoderResult().cause());
            } else if (context.channel().equals(channel)) {
                if (!HttpUtil.isKeepAlive(response)) {
                    giveUp(context.channel());
                }
                deliver(new Reply(
                        response.status().code(),
                        response.content().toString(StandardCharsets.UTF_8),
                        response.headers().getInt(HttpHeaderNames.RETRY_AFTER, 0)));
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            broke(context.channel(), "the connection was closed");
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            broke(context.channel(), cause.toString());
        }
    }
}
