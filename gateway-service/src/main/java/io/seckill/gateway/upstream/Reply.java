package io.seckill.gateway.upstream;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Problem;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import reactor.core.publisher.Mono;

/** A whole answer to a client, which either Netty or WebFlux can write. One may serve a whole crowd, so none is changed. */
public final class Reply {
    private static final Map<String, String> JSON = Map.of(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE);

    public final int status;
    public final Map<String, String> headers;
    public final byte[] body;

    private Reply(int status, Map<String, String> headers, byte[] body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    public static Reply ok(byte[] json) {
        return new Reply(HttpStatus.OK.value(), JSON, json);
    }

    public static Reply of(Problem problem) {
        return new Reply(problem.code().status(), problem.headers(), problem.body());
    }

    public static Reply of(CallAnswer answer) {
        CallAnswer.Receipt receipt = answer.receipt();
        if (receipt != null) {
            return new Reply(
                    answer.status(),
                    Map.of(
                            HttpHeaders.CONTENT_TYPE,
                            MediaType.APPLICATION_JSON_VALUE,
                            HttpHeaders.LOCATION,
                            "/api/v1/orders/" + receipt.orderId()),
                    Json.bytes(receipt));
        }
        byte[] body = answer.body().getBytes(UTF_8);
        if (answer.status() < HttpStatus.BAD_REQUEST.value()) {
            return new Reply(answer.status(), body.length == 0 ? Map.of() : JSON, body);
        }
        Map<String, String> headers = Problem.headersFor(answer.status());
        if (answer.retryAfter() != null) {
            headers.put(HttpHeaders.RETRY_AFTER, answer.retryAfter());
        }
        return new Reply(answer.status(), headers, body);
    }

    public Mono<Void> writeTo(ServerHttpResponse response, String cacheControl) {
        headers.forEach(response.getHeaders()::set);
        response.getHeaders().setCacheControl(cacheControl);
        return Answers.write(response, status, body);
    }
}
