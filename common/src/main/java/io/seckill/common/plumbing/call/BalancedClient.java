package io.seckill.common.plumbing.call;

import static java.util.Objects.requireNonNull;

import feign.Client;
import feign.Request;
import feign.Response;
import feign.http2client.Http2Client;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/** Sends Feign's calls for {@code http://<service>/...} to that service's {@link Copies}. */
final class BalancedClient implements Client {
    static final Request.Options TIME_LIMITS = new Request.Options(Duration.ofSeconds(1), Duration.ofSeconds(4), false);

    private final Function<String, Copies> lookUp;
    private final Map<String, Copies> services = new ConcurrentHashMap<>();
    private final Client http = new Http2Client(HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofMillis(TIME_LIMITS.connectTimeoutMillis()))
            .build());

    BalancedClient(Function<String, Copies> lookUp) {
        this.lookUp = lookUp;
    }

    @Override
    public Response execute(Request request, Request.Options timeLimits) {
        String service = URI.create(request.url()).getHost();
        String pathAndQuery = request.url().substring(("http://" + service).length());
        Function<String, Mono<Response>> send = baseUrl -> Mono.fromCallable(() -> {
            Request addressed = Request.create(
                    request.httpMethod(),
                    baseUrl + pathAndQuery,
                    request.headers(),
                    request.body(),
                    request.charset(),
                    request.requestTemplate());
            return fromService(baseUrl, http.execute(addressed, timeLimits));
        });
        return requireNonNull(services.computeIfAbsent(service, lookUp)
                .call(send, failure -> false)
                .block());
    }

    private static Response fromService(String baseUrl, Response answer) {
        try {
            WrongAddress.check(
                    baseUrl,
                    answer.status(),
                    name -> answer.headers().getOrDefault(name, List.of()).stream()
                            .findFirst()
                            .orElse(null));
            return answer;
        } catch (WrongAddress e) {
            answer.close();
            throw e;
        }
    }
}
