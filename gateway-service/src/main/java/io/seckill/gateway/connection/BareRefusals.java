package io.seckill.gateway.connection;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives a problem body to the refusals of requests that cannot be read, which never reach a route. */
@ChannelHandler.Sharable
final class BareRefusals extends ChannelOutboundHandlerAdapter {
    private final Map<Integer, Problem> byStatus;

    /** The request's origin may be unknown, and these refusals hold nothing private, so any origin may read them. */
    BareRefusals(boolean crossOrigin, int requestSeconds) {
        byStatus = Stream.of(
                        Code.INVALID_REQUEST.problem(
                                "The request is not well-formed HTTP/1.1. Check its first line, the escapes in its address, its headers and its chunks."),
                        Code.REQUEST_TIMEOUT.problem(
                                "The request came too slowly: its headers have " + requestSeconds
                                        + " s, and its body as long again, plus 1 s for each 8 KiB. Send the same request again."),
                        Code.URI_TOO_LONG.problem("The request's first line, with its address, is longer than 4 KiB."),
                        Code.HEADERS_TOO_LARGE.problem(
                                "The request's headers, with its cookies, are larger than 32 KiB."))
                .map(problem -> crossOrigin ? problem.withHeader("Access-Control-Allow-Origin", "*") : problem)
                .collect(Collectors.toUnmodifiableMap(problem -> problem.code().status(), problem -> problem));
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        var unused = context.write(message instanceof FullHttpResponse answer ? explained(answer) : message, promise);
    }

    private FullHttpResponse explained(FullHttpResponse answer) {
        Problem problem = answer.content().isReadable()
                ? null
                : byStatus.get(answer.status().code());
        if (problem == null || answer.headers().contains(HttpHeaderNames.CONTENT_TYPE)) {
            return answer;
        }
        FullHttpResponse explained = answer.replace(Unpooled.wrappedBuffer(problem.body()));
        answer.release();
        problem.headers().forEach(explained.headers()::set);
        explained
                .headers()
                .remove(HttpHeaderNames.TRANSFER_ENCODING)
                .setInt(HttpHeaderNames.CONTENT_LENGTH, problem.body().length);
        return explained;
    }
}
