package io.seckill.gateway.request;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Stands in one connection's pipeline, before Reactor Netty and Spring, which together cost more than all the rest of
 * a buyer's request. It takes only one that has arrived whole while no other answer is owed, and passes on the rest.
 */
final class DirectHandler extends ChannelDuplexHandler {
    interface Route {
        /** Null if the request has to take the ordinary way. It is cancelled if the client hangs up. */
        @Nullable
        CompletableFuture<FullHttpResponse> answer(HttpRequest head, byte[] body, Channel connection);
    }

    private final Route route;
    private final LongAdder underWay;

    /** A head waits here for its body, and all that follows a request for its answer. {@code Backlog} bounds it. */
    private final Queue<Object> unread = new ArrayDeque<>(4);

    private @Nullable CompletableFuture<FullHttpResponse> awaited;
    private int answersOwed;
    private boolean tookOne;

    /** It counts the requests that wait for their answers. */
    DirectHandler(Route route, LongAdder underWay) {
        this.route = route;
        this.underWay = underWay;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        unread.add(message);
        read(context, false);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        read(context, true);
        // Reactor Netty knows nothing of that request, so it would not ask for the next.
        if (tookOne && answersOwed == 0) {
            context.read();
        }
        tookOne = false;
        context.fireChannelReadComplete();
    }

    private void read(ChannelHandlerContext context, boolean allHasCome) {
        while (awaited == null && !unread.isEmpty()) {
            // A client that does not read its answers is left to Reactor Netty, which writes one at a time.
            boolean mayTake = unread.peek() instanceof HttpRequest
                    && answersOwed == 0
                    && context.channel().isWritable();
            if (mayTake && unread.size() == 1 && !allHasCome) {
                return;
            }
            Object message = unread.remove();
            if (!(mayTake && take(context, (HttpRequest) message))) {
                answersOwed += message instanceof HttpRequest ? 1 : 0;
                context.fireChannelRead(message);
            }
        }
    }

    private boolean take(ChannelHandlerContext context, HttpRequest head) {
        CompletableFuture<FullHttpResponse> answer = unread.peek() instanceof LastHttpContent body
                        && body.decoderResult().isSuccess()
                ? route.answer(head, ByteBufUtil.getBytes(body.content()), context.channel())
                : null;
        if (answer == null) {
            return false;
        }
        ReferenceCountUtil.release(unread.remove());
        tookOne = true;
        if (answer.isDone()) {
            var unused = context.writeAndFlush(answer.join(), context.voidPromise());
        } else {
            awaited = answer;
            underWay.increment();
            var unused = answer.whenCompleteAsync((response, cancelled) -> send(context, response), context.executor());
        }
        return true;
    }

    private void send(ChannelHandlerContext context, @Nullable FullHttpResponse response) {
        awaited = null;
        var unused = response == null ? context.close() : context.writeAndFlush(response, context.voidPromise());
        underWay.decrement();
        if (!unread.isEmpty()) {
            channelReadComplete(context);
        }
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

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        unread.forEach(ReferenceCountUtil::release);
        unread.clear();
        if (awaited != null) {
            awaited.cancel(false);
        }
    }
}
