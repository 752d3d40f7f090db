package io.seckill.common.plumbing.reactive;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import java.io.ByteArrayOutputStream;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public final class Bodies {
    private static final byte[] NONE = new byte[0];

    private Bodies() {}

    /** The whole body. One that is declared too large is refused unread; any other as soon as it passes the limit. */
    public static Mono<byte[]> read(ServerHttpRequest request, int maxBytes) {
        HttpHeaders headers = request.getHeaders();
        long declared = headers.getContentLength();
        if (declared > maxBytes) {
            return Mono.error(tooLarge(maxBytes));
        }
        if (declared <= 0 && !headers.containsHeader(HttpHeaders.TRANSFER_ENCODING)) {
            return Mono.just(NONE);
        }
        // Each part is copied as it comes. A body sent byte by byte would otherwise hold a network buffer for each.
        return join(request.getBody().map(Bodies::take), maxBytes);
    }

    /** It fails as soon as the parts pass the limit. */
    public static Mono<byte[]> join(Flux<byte[]> parts, int maxBytes) {
        return parts.collect(ByteArrayOutputStream::new, (body, part) -> {
                    if (body.size() + part.length > maxBytes) {
                        throw tooLarge(maxBytes);
                    }
                    body.writeBytes(part);
                })
                .map(ByteArrayOutputStream::toByteArray);
    }

    private static byte[] take(DataBuffer buffer) {
        byte[] bytes = new byte[buffer.readableByteCount()];
        buffer.read(bytes);
        DataBufferUtils.release(buffer);
        return bytes;
    }

    private static ProblemException tooLarge(int maxBytes) {
        return Code.TOO_LARGE.exception("The body is larger than this route's limit of " + maxBytes + " bytes.");
    }
}
