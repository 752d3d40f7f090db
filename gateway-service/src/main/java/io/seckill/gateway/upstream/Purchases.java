package io.seckill.gateway.upstream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.buffer.Unpooled;
import io.opentelemetry.api.trace.SpanKind;
import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.internal.InternalSecret;
import io.seckill.common.internal.WrongAddress;
import io.seckill.common.json.Json;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.Problem;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.reactive.Answers;
import io.seckill.common.reactive.Batcher;
import io.seckill.common.sale.PurchaseAnswer;
import io.seckill.common.sale.PurchaseCall;
import io.seckill.common.trace.Step;
import io.seckill.common.trace.Traces;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.gateway.limit.LimitSettings;
import io.seckill.gateway.limit.RateLimits;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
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
public class Purchases {
    private static final Duration LINGER = Duration.ofMillis(50);
    private static final Problem BUSY = Code.UNAVAILABLE.problem(
            "seckill-service has all the requests that it can take. Send the same request again.");

    private record Asked(RateLimits.Subject subject, PurchaseCall call) {}

    private final Batcher<String, Asked, PurchaseAnswer> batcher = new Batcher<>(LINGER, this::decide);
    private final Balancer balancer;
    private final RateLimits limits;
    private final Funnel funnel;
    private final Traces traces;
    private final WarmUpSales warmUp;
    private final Semaphore room;
    private final HttpClient http;

    /** The client is the routes' own, with their pool and time limits. */
    Purchases(
            Balancer balancer,
            RateLimits limits,
            Funnel funnel,
            LimitSettings settings,
            Traces traces,
            WarmUpSales warmUp,
            HttpClient routes,
            HttpClientProperties timeLimits,
            InternalSecret secret) {
        this.balancer = balancer;
        this.limits = limits;
        this.funnel = funnel;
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
            funnel.count(saleId, BUSY);
            return Answers.problem(response, BUSY);
        }
        // A batch is as slow as its slowest purchase, and a solution may have to go to a captcha provider.
        String lane = call.who().solution() == null ? saleId : saleId + '/';
        Asked asked = new Asked(subject, call);
        Mono<PurchaseAnswer> decided = traces.drawSample()
                ? traced(
                        lane,
                        asked,
                        warmUp.includes(saleId)
                                ? Traces.WARM_UP
                                : exchange.getRequest().getHeaders().getFirst(Traces.HEADER))
                : batcher.submit(lane, asked);
        return decided.flatMap(answer -> write(answer, response));
    }

    /** The step ends with its batch, also if the buyer has hung up by then. */
    private Mono<PurchaseAnswer> traced(String lane, Asked asked, @Nullable String callersTrace) {
        Step step = traces.begin("purchase", SpanKind.SERVER, callersTrace);
        return Mono.fromFuture(
                batcher.submit(lane, new Asked(asked.subject(), asked.call().tracedAs(step.asParent())))
                        .toFuture()
                        .whenComplete((answer, failure) -> step.end(answer)),
                true);
    }

    private Mono<List<PurchaseAnswer>> decide(String lane, List<Asked> batch) {
        String saleId = StringUtils.trimTrailingCharacter(lane, '/');
        return Mono.defer(() ->
                        limits.checkShared(batch.stream().map(Asked::subject).toList()))
                .flatMap(refusals -> {
                    refusals.values().forEach(refusal -> funnel.count(saleId, refusal));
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
        return balancer.call(
                        Upstream.SECKILL,
                        baseUrl -> http.post()
                                .uri(baseUrl + "/internal/v1/sales/" + saleId + "/purchases")
                                .send(Mono.fromSupplier(() -> Unpooled.wrappedBuffer(body)))
                                .responseSingle((head, content) -> content.asString(UTF_8)
                                        .defaultIfEmpty("")
                                        .doOnNext(text -> WrongAddress.check(
                                                baseUrl, head.status().code(), head.responseHeaders()::get))
                                        .map(text -> head.status().code() == HttpStatus.OK.value()
                                                ? List.of(Json.read(text, PurchaseAnswer[].class))
                                                : Collections.nCopies(
                                                        calls.size(),
                                                        new PurchaseAnswer(
                                                                head.status().code(), null, text)))))
                .onErrorResume(ProblemException.class, failure -> {
                    calls.forEach(call -> funnel.count(saleId, failure.problem()));
                    return Mono.just(Collections.nCopies(calls.size(), PurchaseAnswer.of(failure.problem())));
                });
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
