package io.seckill.baselines;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import java.net.InetAddress;
import java.text.ParseException;

/** Bare Netty that verifies the JWT and answers a fixed 409: what no refusal over HTTP can beat by much. */
@ChannelHandler.Sharable
final class Ceiling extends SimpleChannelInboundHandler<HttpObject> {
    private static final byte[] BODY = Tokens.SOLD_OUT.getBytes(UTF_8);

    private final Tokens tokens;

    Ceiling(Tokens tokens) {
        this.tokens = tokens;
    }

    void serve(int port) throws InterruptedException {
        new ServerBootstrap()
                .group(new MultiThreadIoEventLoopGroup(
                        Runtime.getRuntime().availableProcessors(), NioIoHandler.newFactory()))
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline().addLast(new HttpServerCodec(), Ceiling.this);
                    }
                })
                .bind(InetAddress.getLoopbackAddress(), port)
                .sync();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject message)
            throws ParseException, JOSEException {
        if (message instanceof HttpRequest request) {
            tokens.buyer(request.headers().get(HttpHeaderNames.AUTHORIZATION));
            FullHttpResponse response = new DefaultFullHttpResponse(
                    HttpVersion.HTTP_1_1, HttpResponseStatus.CONFLICT, Unpooled.wrappedBuffer(BODY));
            response.headers()
                    .set(HttpHeaderNames.CONTENT_TYPE, "application/problem+json")
                    .setInt(HttpHeaderNames.CONTENT_LENGTH, BODY.length);
            var unused = context.writeAndFlush(response, context.voidPromise());
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        var unused = context.close();
    }
}
