package io.seckill.gateway.request;

import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.util.StringUtils;
import reactor.core.publisher.Mono;

/**
 * Puts the path that a proxy has stripped back into {@code Location}. Anyone may name a prefix: it is only ever a path,
 * and changes only that caller's own answer.
 */
final class PathPrefix {
    private static final Pattern PLAIN_PATH = Pattern.compile("(?!.*//)/[A-Za-z0-9._~%/-]{1,200}");

    private PathPrefix() {}

    static void restore(ServerHttpRequest request, ServerHttpResponse response) {
        String prefix = request.getHeaders().getFirst("X-Forwarded-Prefix");
        if (prefix == null || !PLAIN_PATH.matcher(prefix).matches()) {
            return;
        }
        response.beforeCommit(() -> Mono.fromRunnable(() -> {
            String location = response.getHeaders().getFirst(HttpHeaders.LOCATION);
            if (location != null && location.startsWith("/")) {
                response.getHeaders()
                        .set(HttpHeaders.LOCATION, StringUtils.trimTrailingCharacter(prefix, '/') + location);
            }
        }));
    }
}
