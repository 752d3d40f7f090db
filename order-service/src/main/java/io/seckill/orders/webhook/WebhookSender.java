package io.seckill.orders.webhook;

import static java.util.Objects.requireNonNullElse;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import io.seckill.orders.feed.Event;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import tools.jackson.databind.json.JsonMapper;

/** Makes one attempt at one delivery, signed as Standard Webhooks. */
@Component
class WebhookSender implements DisposableBean {
    /** For the whole attempt, so that a receiver cannot keep a thread by answering byte by byte. Standard Webhooks asks for 15 to 30 s. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(20);

    private static final int MOST_ANSWER_BYTES = 16 * 1024;
    private static final int MOST_ERROR_CHARS = 250;

    private final ScheduledThreadPoolExecutor alarms = new ScheduledThreadPoolExecutor(1);

    /** Bounded by the number of webhooks and their attempts. */
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private final CloseableHttpClient http;
    private final JsonMapper json;
    private final Clock clock;

    WebhookSender(AddressGuard guard, JsonMapper json, Clock clock) {
        this.json = json;
        this.clock = clock;
        alarms.setRemoveOnCancelPolicy(true);
        int connections = Webhooks.MOST * Dispatcher.AT_ONCE;
        this.http = HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(guard)
                        .setMaxConnPerRoute(connections)
                        .setMaxConnTotal(connections)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(Timeout.of(TIME_LIMIT))
                                .setSocketTimeout(Timeout.of(TIME_LIMIT))
                                .setValidateAfterInactivity(TimeValue.ofSeconds(1))
                                .build())
                        .build())
                .evictIdleConnections(TimeValue.ofSeconds(20))
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableContentCompression()
                .setUserAgent("Seckill")
                .build();
    }

    /** Side by side. The failures are by their events' positions. */
    Map<Long, Failure> deliverAll(String url, List<String> secrets, List<Event> events) {
        Map<Long, Failure> failures = new ConcurrentHashMap<>();
        CompletableFuture.allOf(events.stream()
                        .map(event -> CompletableFuture.supplyAsync(() -> deliver(url, secrets, event), threads)
                                .thenAccept(failure -> failure.ifPresent(one -> failures.put(event.position(), one))))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        return failures;
    }

    /** What went wrong, or empty once the receiver has answered 2xx. */
    Optional<Failure> deliver(String url, List<String> secrets, Event event) {
        HttpPost request = new HttpPost(url);
        Future<?> alarm = alarms.schedule(request::cancel, TIME_LIMIT.toMillis(), TimeUnit.MILLISECONDS);
        try {
            String body = json.writeValueAsString(event);
            long timestamp = clock.instant().getEpochSecond();
            request.setHeader("webhook-id", event.id());
            request.setHeader("webhook-timestamp", timestamp);
            StringJoiner signatures = new StringJoiner(" ");
            for (String secret : secrets) {
                signatures.add(new Webhook(secret).sign(event.id(), timestamp, body));
            }
            request.setHeader("webhook-signature", signatures.toString());
            request.setEntity(new StringEntity(body, ContentType.APPLICATION_JSON));
            HttpResponse answer = send(request);
            Header retryAfter = answer.getFirstHeader(HttpHeaders.RETRY_AFTER);
            return answer.getCode() / 100 == 2
                    ? Optional.empty()
                    : Optional.of(Failure.answered(
                            answer.getCode(), retryAfter == null ? null : retryAfter.getValue(), clock.instant()));
        } catch (IOException | WebhookSigningException | EmptyWebhookSecretException | RuntimeException e) {
            return Optional.of(Failure.of(
                    request.isCancelled()
                            ? "No answer within " + TIME_LIMIT.toSeconds() + " s."
                            : StringUtils.truncate(
                                    requireNonNullElse(e.getMessage(), e.toString()), MOST_ERROR_CHARS)));
        } finally {
            alarm.cancel(false);
        }
    }

    /** Reading a short answer to its end keeps the connection for the next event; a long one costs the connection. */
    private HttpResponse send(HttpPost request) throws IOException {
        ClassicHttpResponse response = http.executeOpen(null, request, null);
        try {
            if (response.getEntity() != null
                    && response.getEntity().getContent().readNBytes(MOST_ANSWER_BYTES).length == MOST_ANSWER_BYTES) {
                request.cancel();
            }
            response.close();
        } catch (IOException e) {
            // The head is all that counts.
            request.cancel();
        }
        return response;
    }

    @Override
    public void destroy() {
        alarms.shutdownNow();
        threads.shutdownNow();
        http.close(CloseMode.IMMEDIATE);
    }
}
