package io.seckill.gateway.connection;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;

/**
 * Bounds what one connection is owed, and charges what it holds to the {@link MemoryBudget}. Reactor Netty bounds its queue
 * of requests by their number, whatever their size, and keeps it filled. Here, a client that has sent a request ahead of
 * an answer is not read from until it has taken all its answers, which is also when its charge can start anew.
 */
final class Backlog extends ChannelDuplexHandler {
    /** The number of connections bounds this much of each, so a plain one never touches the shared count. */
    private static final long FREE_BYTES = 4 * 1024;

    /** What Spring keeps for the request that it works on. */
    private static final long EXCHANGE_BYTES = 6 * 1024;

    /** More than the largest headers and a body that is kept whole. A longer body is passed on or dropped as it comes. */
    private static final long ONE_REQUEST_BYTES = 2 * 1024 * 1024;

    private final ReceivedBytes received = new ReceivedBytes();
    private final Channel connection;
    private final MemoryBudget.Share share;

    /** An answer is owed until the socket has taken its last byte. */
    private int answersOwed;

    private boolean inBody;
    private boolean decoding;
    private boolean paused;

    /** What Reactor Netty wants, which comes back after a pause. */
    private boolean autoRead;

    Backlog(Channel connection, MemoryBudget budget) {
        this.connection = connection;
        this.share = budget.shareOf(connection);
    }

    /** Of the answers, what the socket has not taken yet. */
    static long unsentBytes(Channel connection) {
        ChannelOutboundBuffer unsent = connection.unsafe().outboundBuffer();
        return unsent == null ? 0 : unsent.totalPendingWriteBytes();
    }

    /** It sees the bytes as they come, and also the decoder's own calls for more. */
    ChannelHandler beforeDecoding() {
        return new ChannelDuplexHandler() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object bytes) {
                received.add((ByteBuf) bytes);
                if (!share.allows(heldBytes())) {
                    ReferenceCountUtil.release(bytes);
                    return;
                }
                decoding = true;
                context.fireChannelRead(bytes);
                decoding = false;
                if (answersOwed > 1 && !paused) {
                    paused = true;
                    autoRead = false;
                    stopReading();
                }
                charge();
            }

            @Override
            public void read(ChannelHandlerContext context) {
                if (paused) {
                    stopReading();
                } else {
                    context.read();
                }
            }

            @Override
            public void flush(ChannelHandlerContext context) {
                context.flush();
                charge();
            }
        };
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest) {
            answersOwed++;
            inBody = true;
        }
        if (message instanceof LastHttpContent) {
            inBody = false;
        }
        context.fireChannelRead(message);
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        boolean ends = message instanceof LastHttpContent
                && !(message instanceof HttpResponse head
                        && head.status().codeClass() == HttpStatusClass.INFORMATIONAL);
        if (ends && promise.isVoid() && unsentBytes(connection) == 0) {
            // A direct answer is mostly small, and spared the listener. If it sticks, the next answer waits behind it.
            answered();
            var unused = context.write(message, promise);
        } else {
            var unused = context.write(message, ends ? promise.unvoid().addListener(sent -> answered()) : promise);
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        share.release();
    }

    private void answered() {
        answersOwed--;
        // The last request may need the rest of its body before it can be answered.
        if (paused && answersOwed <= (inBody ? 1 : 0)) {
            paused = false;
            connection.config().setAutoRead(autoRead);
            connection.read();
        }
        charge();
    }

    private void stopReading() {
        autoRead |= connection.config().isAutoRead();
        connection.config().setAutoRead(false);
    }

    /** Not in mid-read, when the requests that follow are not counted as owed yet. */
    private void charge() {
        if (decoding) {
            return;
        }
        if (answersOwed <= 0) {
            received.allAnswered();
        }
        share.set(heldBytes());
    }

    private long heldBytes() {
        long requests = answersOwed > 1 ? received.estimate() : Math.min(received.estimate(), ONE_REQUEST_BYTES);
        return Math.max(0, requests + (answersOwed > 0 ? EXCHANGE_BYTES : 0) + unsentBytes(connection) - FREE_BYTES);
    }
}
