package io.seckill.gateway.site;

import java.time.Duration;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/**
 * Lets the shop's own pages on other origins call the buyers' routes. With no origin configured, it does nothing.
 * Spring's CORS processor answers 403 to the gateway's own pages when a proxy ends TLS, since it sees another scheme.
 */
@Component
public record CrossOrigin(SiteSettings settings) {
    /** Sets the answer's headers. True if the request only asks for them, and is answered with that. */
    public boolean answers(ServerHttpRequest request, ServerHttpResponse response) {
        if (!isOn() || !request.getPath().value().startsWith("/api/")) {
            return false;
        }
        String origin = request.getHeaders().getOrigin();
        // At the last moment, because a failure or a retry clears whatever was set before it.
        response.beforeCommit(() -> Mono.fromRunnable(() -> mark(response.getHeaders()::add, origin)));
        if (!allows(origin) || !request.getMethod().equals(HttpMethod.OPTIONS)) {
            return false;
        }
        HttpHeaders headers = response.getHeaders();
        headers.set(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, PUT, DELETE");
        headers.set(
                HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS,
                "Authorization, Content-Type, Idempotency-Key, Prefer, Seckill-Challenge");
        headers.setAccessControlMaxAge(Duration.ofHours(2));
        response.setStatusCode(HttpStatus.NO_CONTENT);
        return true;
    }

    /** Adds the headers that every answer of a buyers' route has. */
    public void mark(BiConsumer<String, String> headers, @Nullable String origin) {
        headers.accept(HttpHeaders.VARY, HttpHeaders.ORIGIN);
        if (origin != null && allows(origin)) {
            headers.accept(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            headers.accept(HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS, "Location, Retry-After");
        }
    }

    public boolean isOn() {
        return !settings.corsOrigins().isEmpty();
    }

    private boolean allows(@Nullable String origin) {
        return origin != null && settings.corsOrigins().contains(origin);
    }
}
