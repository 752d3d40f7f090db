package io.seckill.gateway.connection;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Ends one connection when its client is too slow to send or to read, or sends a broken body. The time that the gateway takes is never the
 * client's. Reactor Netty's own limits do not serve: they miss the direct answers, and one limit for a whole request
 * would cut off a long upload.
 */
final class ClientLimits extends ChannelDuplexHandler {
    /** A body earns a second for each 8 KiB. */
    private static final long NANOS_PER_BODY_BYTE = SECONDS.toNanos(1) / 8_192;

    private enum Awaited {
        FIRST_REQUEST,
        NEXT_REQUEST,
        HEADERS,
        BODY
    }

    private final long requestNanos;
    private final long idleNanos;
    private final BooleanSupplier crowded;
    private final Runnable onTooSlow;

    private Awaited awaited = Awaited.FIRST_REQUEST;

    /** When the awaited part must have come. As the other times, it is on the scale of {@code nanoTime}. */
    private long dueAt;

    private long activeAt;
    private int answersOwed;
    private boolean answering;
    private boolean lastAnswer;
    private @Nullable Future<?> nextCheck;

    ClientLimits(ConnectionSettings settings, BooleanSupplier crowded, Runnable onTooSlow) {
        this.requestNanos = SECONDS.toNanos(settings.requestSeconds());
        this.idleNanos = SECONDS.toNanos(settings.idleSeconds());
        this.crowded = crowded;
        this.onTooSlow = onTooSlow;
    }

    /** The decoder says nothing until the headers are whole, so their first bytes are noticed before it. */
    ChannelHandler beforeDecoding() {
        return new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object bytes) {
                activeAt = System.nanoTime();
                if (!isInRequest()) {
                    await(Awaited.HEADERS);
                }
                context.fireChannelRead(bytes);
            }
        };
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        activeAt = System.nanoTime();
        await(Awaited.FIRST_REQUEST);
        check(context);
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        if (nextCheck != null) {
            nextCheck.cancel(false);
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest head) {
            answersOwed++;
            boolean hasBody = HttpUtil.isTransferEncodingChunked(head)
                    || !head.headers().get(HttpHeaderNames.CONTENT_LENGTH, "0").equals("0");
            await(hasBody ? Awaited.BODY : Awaited.NEXT_REQUEST);
        } else if (message instanceof HttpContent part && part.decoderResult().isFailure()) {
            // Reactor Netty would hand the route what has come so far, as if it were the whole body.
            part.release();
            end(context, HttpResponseStatus.BAD_REQUEST);
            return;
        }
        if (message instanceof LastHttpContent) {
            awaited = Awaited.NEXT_REQUEST;
        } else if (message instanceof HttpContent part) {
            dueAt += part.content().readableBytes() * NANOS_PER_BODY_BYTE;
        }
        context.fireChannelRead(message);
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        activeAt = System.nanoTime();
        context.fireChannelWritabilityChanged();
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        activeAt = System.nanoTime();
        if (message instanceof HttpResponse head && head.status().codeClass() != HttpStatusClass.INFORMATIONAL) {
            answering = true;
            if (answersOwed == 1 && !isInRequest() && crowded.getAsBoolean()) {
                lastAnswer = true;
                HttpUtil.setKeepAlive(head, false);
            }
        }
        boolean ends = answering && message instanceof LastHttpContent;
        if (ends) {
            answering = false;
            answersOwed--;
            // The request behind this answer may not have been read meanwhile.
            if (awaited == Awaited.HEADERS || (awaited == Awaited.BODY && answersOwed > 0)) {
                await(awaited);
            }
        }
        var unused = context.write(
                message, ends && lastAnswer ? promise.unvoid().addListener(ChannelFutureListener.CLOSE) : promise);
    }

    private void await(Awaited next) {
        awaited = next;
        dueAt = activeAt + requestNanos;
    }

    private boolean isInRequest() {
        return awaited == Awaited.HEADERS || awaited == Awaited.BODY;
    }

    /** No limit that begins after a check can end before the next one. */
    private void check(ChannelHandlerContext context) {
        boolean clientReads = Backlog.unsentBytes(context.channel()) == 0;
        long left = nanosLeft(clientReads);
        if (left > 0) {
            nextCheck = context.executor()
                    .schedule(() -> check(context), Math.min(left, Math.min(requestNanos, idleNanos)), NANOSECONDS);
            return;
        }
        if (isInRequest() || answersOwed > 0 || !clientReads) {
            onTooSlow.run();
        }
        end(context, HttpResponseStatus.REQUEST_TIMEOUT);
    }

    /** With a refusal of the unfinished request, if its answer is the next that the client expects. */
    private void end(ChannelHandlerContext context, HttpResponseStatus status) {
        if (isInRequest() && !answering && answersOwed == (awaited == Awaited.BODY ? 1 : 0)) {
            FullHttpResponse refusal = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status);
            HttpUtil.setKeepAlive(refusal, false);
            var unused = context.writeAndFlush(refusal);
        }
        var unused = context.close();
    }

    private long nanosLeft(boolean clientReads) {
        long now = System.nanoTime();
        long idleLeft = activeAt + idleNanos - now;
        if (answersOwed > (awaited == Awaited.BODY ? 1 : 0)) {
            return clientReads ? Long.MAX_VALUE : idleLeft;
        }
        return awaited == Awaited.NEXT_REQUEST ? idleLeft : Math.min(idleLeft, dueAt - now);
    }
}
