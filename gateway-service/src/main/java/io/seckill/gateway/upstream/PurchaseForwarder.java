package io.seckill.gateway.upstream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.buffer.Unpooled;
import io.opentelemetry.api.trace.SpanKind;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.call.WrongAddress;
import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.plumbing.reactive.Batcher;
import io.seckill.common.plumbing.trace.PurchaseSpan;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.PurchaseAnswer;
import io.seckill.common.wire.purchase.PurchaseCall;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.gateway.limit.LimitSettings;
import io.seckill.gateway.limit.RateLimits;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.springframework.cloud.gateway.config.HttpClientProperties;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

/** Hands concurrent purchases to seckill-service together: one count of the shared limits, and one call. */
@Component
public class PurchaseForwarder {
    private static final Duration LINGER = Duration.ofMillis(50);
    private static final Problem BUSY = Code.UNAVAILABLE.problem(
            "seckill-service has all the requests that it can take. Send the same request again.");

    private record Queued(RateLimits.Subject subject, PurchaseCall call) {}

    private final Batcher<String, Queued, PurchaseAnswer> batcher = new Batcher<>(LINGER, this::decide);
    private final Balancer balancer;
    private final RateLimits limits;
    private final RefusalCounter counter;
    private final Traces traces;
    private final WarmUpSales warmUp;
    private final Semaphore room;
    private final HttpClient http;

    /** The client is the routes' own, with their pool and time limits. */
    PurchaseForwarder(
            Balancer balancer,
            RateLimits limits,
            RefusalCounter counter,
            LimitSettings settings,
            Traces traces,
            WarmUpSales warmUp,
            HttpClient routes,
            HttpClientProperties timeLimits,
            InternalSecret secret) {
        this.balancer = balancer;
        this.limits = limits;
        this.counter = counter;
        this.traces = traces;
        this.warmUp = warmUp;
        this.room = new Semaphore(settings.inFlight());
        this.http = routes.responseTimeout(timeLimits.getResponseTimeout())
                .headers(headers -> headers.set(InternalHeaders.SECRET, secret.value())
                        .set(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE));
    }

    public Mono<Void> serve(String saleId, RateLimits.Subject subject, PurchaseCall call, ServerWebExchange exchange) {
        ServerHttpResponse response = exchange.getResponse();
        if (!room.tryAcquire()) {
            counter.count(saleId, BUSY);
            return Answers.problem(response, BUSY);
        }
        // A batch is as slow as its slowest purchase, and a solution may have to go to a captcha provider.
        String batchKey = call.who().solution() == null ? saleId : saleId + '/';
        Queued queued = new Queued(subject, call);
        Mono<PurchaseAnswer> decided =
                traces.drawSample() ? traced(saleId, batchKey, queued, exchange) : batcher.submit(batchKey, queued);
        return decided.flatMap(answer -> write(answer, response));
    }

    /** The step ends with its batch, also if the buyer has hung up by then. */
    private Mono<PurchaseAnswer> traced(String saleId, String batchKey, Queued queued, ServerWebExchange exchange) {
        String callers = exchange.getRequest().getHeaders().getFirst(Traces.HEADER);
        PurchaseSpan span =
                traces.begin("purchase", SpanKind.SERVER, warmUp.includes(saleId) ? Traces.WARM_UP : callers);
        Mono<PurchaseAnswer> decided = batcher.submit(
                batchKey, new Queued(queued.subject(), queued.call().tracedAs(span.asParent())));
        return Mono.fromFuture(decided.toFuture().whenComplete((answer, failure) -> span.end(answer)), true);
    }

    private Mono<List<PurchaseAnswer>> decide(String batchKey, List<Queued> batch) {
        String saleId = StringUtils.trimTrailingCharacter(batchKey, '/');
        return Mono.defer(() ->
                        limits.checkShared(batch.stream().map(Queued::subject).toList()))
                .flatMap(refusals -> {
                    refusals.values().forEach(refusal -> counter.count(saleId, refusal));
                    List<PurchaseCall> allowed = IntStream.range(0, batch.size())
                            .filter(place -> !refusals.containsKey(place))
                            .mapToObj(place -> batch.get(place).call())
                            .toList();
                    return send(saleId, allowed).map(answers -> {
                        Iterator<PurchaseAnswer> next = answers.iterator();
                        return IntStream.range(0, batch.size())
                                .mapToObj(place -> refusals.containsKey(place)
                                        ? PurchaseAnswer.of(refusals.get(place))
                                        : next.next())
                                .toList();
                    });
                })
                .doFinally(signal -> room.release(batch.size()));
    }

    private Mono<List<PurchaseAnswer>> send(String saleId, List<PurchaseCall> calls) {
        if (calls.isEmpty()) {
            return Mono.just(List.of());
        }
        byte[] body = Json.bytes(calls);
        return balancer.call(Upstream.SECKILL, baseUrl -> post(baseUrl, saleId, body, calls.size()))
                .onErrorResume(ProblemException.class, failure -> {
                    calls.forEach(call -> counter.count(saleId, failure.problem()));
                    return Mono.just(Collections.nCopies(calls.size(), PurchaseAnswer.of(failure.problem())));
                });
    }

    /** A refusal of the whole batch is the answer to each of its purchases. */
    private Mono<List<PurchaseAnswer>> post(String baseUrl, String saleId, byte[] body, int purchases) {
        return http.post()
                .uri(baseUrl + "/internal/v1/sales/" + saleId + "/purchases")
                .send(Mono.fromSupplier(() -> Unpooled.wrappedBuffer(body)))
                .responseSingle((head, content) -> content.asString(UTF_8)
                        .defaultIfEmpty("")
                        .map(text -> {
                            int status = head.status().code();
                            WrongAddress.check(baseUrl, status, head.responseHeaders()::get);
                            return status == HttpStatus.OK.value()
                                    ? List.of(Json.read(text, PurchaseAnswer[].class))
                                    : Collections.nCopies(purchases, new PurchaseAnswer(status, null, text));
                        }));
    }

    private static Mono<Void> write(PurchaseAnswer answer, ServerHttpResponse response) {
        HttpHeaders headers = response.getHeaders();
        headers.setCacheControl("no-store");
        PurchaseAnswer.Receipt receipt = answer.receipt();
        if (receipt != null) {
            headers.set(HttpHeaders.LOCATION, "/api/v1/orders/" + receipt.orderId());
            return Answers.json(response, answer.status(), Json.bytes(receipt));
        }
        Problem.headersFor(answer.status()).forEach(headers::set);
        return Answers.write(
                response, answer.status(), requireNonNull(answer.problem()).getBytes(UTF_8));
    }
}
