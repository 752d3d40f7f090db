package io.seckill.gateway.request;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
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
    static final String HEADER = "X-Forwarded-Prefix";

    private static final Pattern PLAIN_PATH = Pattern.compile("(?!.*//)/[A-Za-z0-9._~%/-]{1,200}");

    private PathPrefix() {}

    static void restore(ServerHttpRequest request, ServerHttpResponse response) {
        String prefix = request.getHeaders().getFirst(HEADER);
        if (prefix != null) {
            response.beforeCommit(() -> Mono.fromRunnable(() -> {
                String location = response.getHeaders().getFirst(HttpHeaders.LOCATION);
                if (location != null) {
                    response.getHeaders().set(HttpHeaders.LOCATION, before(location, prefix));
                }
            }));
        }
    }

    static String before(String location, @Nullable String prefix) {
        return prefix != null && PLAIN_PATH.matcher(prefix).matches() && location.startsWith("/")
                ? StringUtils.trimTrailingCharacter(prefix, '/') + location
                : location;
    }
}
