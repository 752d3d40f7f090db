package io.seckill.gateway.request;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.seckill.common.wire.problem.Problem;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Stands in one connection's pipeline, before Reactor Netty and Spring, which together cost as much as all the rest of
 * a refusal. It answers only a purchase that has arrived whole while no other answer is owed, and passes on the rest.
 */
final class EarlyRefusalHandler extends ChannelDuplexHandler {
    /** What it asks about each request. */
    interface Check {
        /** The id of the sale, if the request is a purchase that might be refused here. */
        @Nullable
        String saleOf(HttpRequest head);

        @Nullable
        Problem refusal(String saleId, HttpRequest head, byte[] body, Channel connection);

        /** Adds the headers that depend on the request. */
        void addHeaders(HttpRequest head, BiConsumer<String, String> answer);
    }

    private record Held(HttpRequest head, String saleId) {}

    private final Check check;
    private @Nullable Held held;
    private int answersOwed;
    private boolean answered;

    EarlyRefusalHandler(Check check) {
        this.check = check;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (held != null
                && message instanceof LastHttpContent body
                && body.decoderResult().isSuccess()) {
            Problem refusal =
                    check.refusal(held.saleId(), held.head(), ByteBufUtil.getBytes(body.content()), context.channel());
            if (refusal != null) {
                answer(context, held.head(), refusal);
                held = null;
                body.release();
                return;
            }
        }
        passOnHeld(context);
        if (message instanceof HttpRequest head) {
            // A client that does not read its answers is left to Reactor Netty, which writes one at a time.
            String saleId = answersOwed == 0 && context.channel().isWritable() ? check.saleOf(head) : null;
            if (saleId != null) {
                held = new Held(head, saleId);
                return;
            }
            answersOwed++;
        }
        context.fireChannelRead(message);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        passOnHeld(context);
        if (answered && answersOwed == 0) {
            context.read();
        }
        answered = false;
        context.fireChannelReadComplete();
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        if (message instanceof LastHttpContent
                && !(message instanceof HttpResponse head
                        && head.status().codeClass() == HttpStatusClass.INFORMATIONAL)) {
            answersOwed--;
        }
        var unused = context.write(message, promise);
    }

    private void passOnHeld(ChannelHandlerContext context) {
        if (held != null) {
            HttpRequest head = held.head();
            held = null;
            answersOwed++;
            context.fireChannelRead(head);
        }
    }

    private void answer(ChannelHandlerContext context, HttpRequest head, Problem refusal) {
        byte[] body = refusal.body();
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.valueOf(refusal.code().status()),
                Unpooled.wrappedBuffer(body));
        refusal.headers().forEach(response.headers()::add);
        check.addHeaders(head, response.headers()::add);
        response.headers().addInt(HttpHeaderNames.CONTENT_LENGTH, body.length);
        answered = true;
        var unused = context.writeAndFlush(response, context.voidPromise());
    }
}
