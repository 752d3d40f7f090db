package io.seckill.common.plumbing.reactive;

import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Problem;
import java.util.function.Function;
import org.slf4j.LoggerFactory;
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

    private static final OutageLog FAULTS = new OutageLog(LoggerFactory.getLogger(Answers.class));

    private Answers() {}

    /** Works on all the calls of a gateway's batch at once, and answers them in their order. A failure answers only its own. */
    public static Mono<Void> toEach(
            ServerHttpRequest request, ServerHttpResponse response, Function<Call, Mono<CallAnswer>> answer) {
        return Bodies.read(request, BATCH_BYTES)
                .flatMapMany(body -> Flux.fromArray(Json.read(body, Call[].class)))
                .flatMapSequential(
                        call -> Mono.defer(() -> answer.apply(call)).onErrorResume(Answers::refusal),
                        Batcher.MOST_PER_BATCH,
                        1)
                .collectList()
                .flatMap(answers -> ok(response, answers));
    }

    private static Mono<CallAnswer> refusal(Throwable failure) {
        return Mono.just(CallAnswer.of(Problem.of(failure, FAULTS::error)));
    }

    public static Mono<Void> problem(ServerHttpResponse response, Problem problem) {
        problem.headers().forEach(response.getHeaders()::set);
        return write(response, problem.code().status(), problem.body());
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
