package io.seckill.common.plumbing.reactive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Problem;
import java.util.function.Function;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Writes whole answers straight to a WebFlux response, which is the cheapest way on the hot path. */
public final class Answers {
    /** A full batch of the largest requests, with their headers. */
    private static final int BATCH_BYTES = 12 * 1024 * 1024;

    private Answers() {}

    /** Works on all the calls of a gateway's batch at once, and answers them in their order. */
    public static Mono<Void> toEach(
            ServerHttpRequest request, ServerHttpResponse response, Function<Call, Mono<CallAnswer>> answer) {
        return Bodies.read(request, BATCH_BYTES)
                .flatMapMany(body -> Flux.fromArray(Json.read(body, Call[].class)))
                .flatMapSequential(answer, Batcher.MOST_PER_BATCH, 1)
                .collectList()
                .flatMap(answers -> ok(response, answers));
    }

    public static Mono<Void> problem(ServerHttpResponse response, Problem problem) {
        problem.headers().forEach(response.getHeaders()::set);
        return write(response, problem.code().status(), problem.body());
    }

    /** A service's answer, which is JSON or a problem. */
    public static Mono<Void> passOn(ServerHttpResponse response, CallAnswer answer) {
        byte[] body = answer.body().getBytes(UTF_8);
        if (answer.succeeded()) {
            return json(response, answer.status(), body);
        }
        Problem.headersFor(answer.status()).forEach(response.getHeaders()::set);
        if (answer.retryAfter() != null) {
            response.getHeaders().set(HttpHeaders.RETRY_AFTER, answer.retryAfter());
        }
        return write(response, answer.status(), body);
    }

    public static Mono<Void> ok(ServerHttpResponse response, Object value) {
        return json(response, HttpStatus.OK.value(), Json.bytes(value));
    }

    public static Mono<Void> json(ServerHttpResponse response, int status, byte[] body) {
        response.getHeaders().set(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE);
        return write(response, status, body);
    }

    public static Mono<Void> write(ServerHttpResponse response, int status, byte[] body) {
        response.setRawStatusCode(status);
        response.getHeaders().setContentLength(body.length);
        return response.writeWith(Mono.just(response.bufferFactory().wrap(body)));
    }
}
