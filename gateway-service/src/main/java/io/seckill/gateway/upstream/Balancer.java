package io.seckill.gateway.upstream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.netty.buffer.Unpooled;
import io.netty.handler.timeout.ReadTimeoutException;
import io.seckill.common.plumbing.call.Copies;
import io.seckill.common.plumbing.call.WrongAddress;
import io.seckill.common.plumbing.reactive.Bodies;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.CallAnswer;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

/** The {@link Copies} of each service that the gateway calls. */
@Component
class Balancer {
    private static final int MAX_ANSWER_BYTES = 32 * 1024 * 1024;

    private final Map<Upstream, Copies> copies = new EnumMap<>(Upstream.class);

    Balancer(Environment settings, CircuitBreakerRegistry breakers) {
        for (Upstream service : Upstream.values()) {
            copies.put(service, Copies.of(service.label(), settings, breakers));
        }
    }

    <T> Mono<T> call(Upstream service, Function<String, Mono<T>> toBaseUrl) {
        // After a time-out the buyer has waited long enough, and repeats the request.
        return requireNonNull(copies.get(service)).call(toBaseUrl, Balancer::isTimeout);
    }

    /** The whole answer, whatever its status. One that is too large counts as none. */
    Mono<CallAnswer> exchange(Upstream service, HttpClient.ResponseReceiver<?> request, String pathAndQuery) {
        return call(
                service,
                baseUrl -> request.uri(baseUrl + pathAndQuery)
                        .response((head, content) -> {
                            int status = head.status().code();
                            String retryAfter = head.responseHeaders().get(HttpHeaders.RETRY_AFTER);
                            return Bodies.join(content.asByteArray(), MAX_ANSWER_BYTES)
                                    .map(body -> {
                                        WrongAddress.check(baseUrl, status, head.responseHeaders()::get);
                                        return new CallAnswer(status, new String(body, UTF_8), retryAfter, null);
                                    });
                        })
                        .single());
    }

    Mono<CallAnswer> post(Upstream service, HttpClient http, String pathAndQuery, Object value) {
        byte[] body = Json.bytes(value);
        return exchange(service, http.post().send(Mono.fromSupplier(() -> Unpooled.wrappedBuffer(body))), pathAndQuery);
    }

    private static boolean isTimeout(Throwable failure) {
        return failure instanceof ResponseStatusException
                || NestedExceptionUtils.getMostSpecificCause(failure) instanceof ReadTimeoutException;
    }
}
