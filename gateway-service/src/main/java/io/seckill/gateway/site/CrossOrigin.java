package io.seckill.gateway.site;

import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;

/** Lets the shop's own pages on other origins call the buyers' routes. With no origin configured, it does nothing. */
@Component
public class CrossOrigin {
    private final Set<String> origins;

    CrossOrigin(SiteSettings settings) {
        this.origins = Set.copyOf(settings.corsOrigins());
    }

    /** Sets the answer's headers. True if the request only asks for them, and is answered with that. */
    public boolean answers(ServerHttpRequest request, ServerHttpResponse response) {
        if (origins.isEmpty() || !request.getPath().value().startsWith("/api/")) {
            return false;
        }
        HttpHeaders headers = response.getHeaders();
        headers.add(HttpHeaders.VARY, HttpHeaders.ORIGIN);
        String origin = request.getHeaders().getOrigin();
        if (!allows(origin)) {
            return false;
        }
        headers.setAccessControlAllowOrigin(origin);
        headers.set(HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS, "Location, Retry-After");
        if (!request.getMethod().equals(HttpMethod.OPTIONS)) {
            return false;
        }
        headers.set(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, DELETE");
        headers.set(
                HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS,
                "Authorization, Content-Type, Idempotency-Key, Seckill-Challenge");
        headers.setAccessControlMaxAge(Duration.ofHours(2));
        response.setStatusCode(HttpStatus.NO_CONTENT);
        return true;
    }

    public boolean allows(@Nullable String origin) {
        return origin != null && origins.contains(origin);
    }
}
