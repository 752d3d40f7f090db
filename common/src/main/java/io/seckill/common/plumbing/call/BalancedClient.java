package io.seckill.common.plumbing.call;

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

/**
 * Sends a call for {@code http://<service>/...} to one of that service's copies, and to the next if that one gives no
 * answer. Every internal call is safe to repeat.
 */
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
        Copies copies = services.computeIfAbsent(service, lookUp);
        for (Copies.Copy copy : copies.inTurn()) {
            Request addressed = Request.create(
                    request.httpMethod(),
                    copy.baseUrl() + pathAndQuery,
                    request.headers(),
                    request.body(),
                    request.charset(),
                    request.requestTemplate());
            copy.underWay().incrementAndGet();
            try {
                return copy.breaker().executeCallable(() -> fromService(copy, http.execute(addressed, timeLimits)));
            } catch (Exception e) {
                copies.logNoAnswer(copy, e);
            } finally {
                copy.underWay().decrementAndGet();
            }
        }
        throw copies.unavailable();
    }

    private static Response fromService(Copies.Copy copy, Response answer) {
        try {
            WrongAddress.check(
                    copy.baseUrl(),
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
