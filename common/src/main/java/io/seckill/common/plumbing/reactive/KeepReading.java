package io.seckill.common.plumbing.reactive;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

/**
 * Reads from a connection again once all its requests are answered. Reactor Netty 1.2.18 forgets to, if a request came
 * before the last one's work had ended and was then answered at once (reactor-netty#4361). The next would wait for ever.
 */
final class KeepReading implements NettyServerCustomizer {
    @Override
    public HttpServer apply(HttpServer server) {
        return server.doOnChannelInit((observer, channel, address) -> {
            if (channel.pipeline().get(NettyPipeline.HttpTrafficHandler) != null) {
                channel.pipeline().addBefore(NettyPipeline.HttpTrafficHandler, "keepReading", new Handler());
            }
        });
    }

    private static final class Handler extends ChannelDuplexHandler {
        private int answersOwed;

        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            if (message instanceof HttpRequest) {
                answersOwed++;
            }
            context.fireChannelRead(message);
        }

        @Override
        public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
            boolean ends = message instanceof LastHttpContent
                    && !(message instanceof HttpResponse head
                            && head.status().codeClass() == HttpStatusClass.INFORMATIONAL);
            var unused = context.write(message, promise);
            if (ends && --answersOwed == 0) {
                // Later, so that it comes after whatever Reactor Netty does at the request's end.
                context.executor().execute(() -> {
                    if (answersOwed == 0) {
                        context.read();
                    }
                });
            }
        }
    }
}
