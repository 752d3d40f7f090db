package io.seckill.rehearsal.sale;

import io.seckill.rehearsal.RehearsalException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The calls before and after the load. All may be repeated, and are, while the deployment asks for that. */
public final class Api {
    private static final JsonMapper JSON = new JsonMapper();
    private static final Duration REQUEST_LIMIT = Duration.ofSeconds(30);
    private static final Duration REMOVAL_LIMIT = Duration.ofMinutes(15);
    private static final long RETRY_MILLIS = 200;
    private static final int QUOTED_CHARACTERS = 300;
    private static final Set<Integer> PASSING = Set.of(429, 502, 503, 504);

    private final HttpClient client;
    private final List<URI> gateways;
    private final String adminKey;
    private final Duration patience;

    public Api(List<URI> gateways, String adminKey, Duration patience) {
        this(HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build(), gateways, adminKey, patience);
    }

    private Api(HttpClient client, List<URI> gateways, String adminKey, Duration patience) {
        this.client = client;
        this.gateways = gateways;
        this.adminKey = adminKey;
        this.patience = patience;
    }

    JsonNode post(String path, Map<String, Object> body) throws InterruptedException {
        return send("POST", path, body);
    }

    JsonNode send(String method, String path, Map<String, Object> body) throws InterruptedException {
        String json = JSON.valueToTree(body).toString();
        return call(
                attempt -> asOperator(path, attempt)
                        .header("Content-Type", "application/json")
                        .method(method, HttpRequest.BodyPublishers.ofString(json)),
                false,
                answer -> true);
    }

    JsonNode await(String path, Predicate<JsonNode> expected) throws InterruptedException {
        return call(attempt -> asOperator(path, attempt), false, expected);
    }

    /** One attempt. */
    Optional<JsonNode> tryGet(String path) throws InterruptedException {
        try {
            return Optional.of(new Api(client, gateways, adminKey, Duration.ZERO).await(path, any -> true));
        } catch (RehearsalException e) {
            return Optional.empty();
        }
    }

    void delete(String path) throws InterruptedException {
        call(attempt -> asOperator(path, attempt).timeout(REMOVAL_LIMIT).DELETE(), false, answer -> true);
    }

    /** Waits until every gateway shows a buyer this page, with the expected content. */
    void awaitEverywhere(String path, Predicate<JsonNode> expected) throws InterruptedException {
        for (URI gateway : gateways) {
            call(attempt -> HttpRequest.newBuilder(URI.create(gateway + path)).timeout(REQUEST_LIMIT), true, expected);
        }
    }

    private HttpRequest.Builder asOperator(String path, int attempt) {
        return HttpRequest.newBuilder(URI.create(gateways.get(attempt % gateways.size()) + path))
                .timeout(REQUEST_LIMIT)
                .header("Authorization", "Bearer " + adminKey);
    }

    private JsonNode call(
            IntFunction<HttpRequest.Builder> requests, boolean mayBeMissingAtFirst, Predicate<JsonNode> expected)
            throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        for (int attempt = 0; ; attempt++) {
            HttpRequest request = requests.apply(attempt).build();
            String outcome;
            boolean mayPass = true;
            try {
                HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
                int status = response.statusCode();
                String body = response.body();
                if (status / 100 == 2) {
                    JsonNode answer = JSON.readTree(body);
                    if (expected.test(answer)) {
                        return answer;
                    }
                } else {
                    mayPass = PASSING.contains(status) || (mayBeMissingAtFirst && status == 404);
                }
                outcome = "answered " + status + " " + body.substring(0, Math.min(body.length(), QUOTED_CHARACTERS));
            } catch (JacksonException e) {
                mayPass = false;
                outcome = "did not answer with JSON; is this a Seckill gateway?";
            } catch (IOException e) {
                outcome = "could not be reached: " + e;
            }
            if (!mayPass || System.nanoTime() - deadline > 0) {
                throw new RehearsalException(request.method() + " " + request.uri() + " " + outcome);
            }
            Thread.sleep(RETRY_MILLIS);
        }
    }
}
