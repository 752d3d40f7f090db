package io.seckill.gateway.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.seckill.common.plumbing.reactive.Bodies;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Parameters;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.util.UriUtils;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;
import reactor.core.publisher.Mono;

/**
 * A request matched to an endpoint by its path. What else is wrong with it is told by {@link #check}, after the caller
 * has been authenticated.
 */
final class MatchedRequest {
    private static final int MAX_QUERY_CHARS = 4_096;
    private static final Map<PathPattern, List<Endpoint>> ENDPOINTS = Arrays.stream(Endpoint.values())
            .collect(Collectors.groupingBy(
                    endpoint -> PathPatternParser.defaultInstance.parse(endpoint.path),
                    LinkedHashMap::new,
                    Collectors.toList()));

    private final ServerHttpRequest request;
    private final List<Endpoint> atPath;
    private final @Nullable String id;
    private final @Nullable String buyerId;
    private final Map<String, String> variables;
    private final boolean wellFormedId;
    final Endpoint endpoint;

    private MatchedRequest(ServerHttpRequest request, List<Endpoint> atPath, Map<String, String> variables) {
        this.request = request;
        this.atPath = atPath;
        this.id = variables.get("id");
        this.buyerId = variables.get("buyerId");
        this.variables = variables;
        this.wellFormedId = id == null || (namesAProduct() ? Ids.isSku(id) : Ids.isName(id) || Ids.isOrderId(id));
        Endpoint chosen = atPath.get(0);
        for (Endpoint candidate : atPath) {
            if (request.getMethod().matches(candidate.method)) {
                chosen = candidate;
            }
        }
        this.endpoint = chosen;
    }

    static @Nullable MatchedRequest match(ServerHttpRequest request) {
        for (Map.Entry<PathPattern, List<Endpoint>> entry : ENDPOINTS.entrySet()) {
            PathPattern.PathMatchInfo match = entry.getKey().matchAndExtract(request.getPath());
            if (match != null) {
                return new MatchedRequest(request, entry.getValue(), match.getUriVariables());
            }
        }
        return null;
    }

    void check() {
        if (!request.getMethod().matches(endpoint.method)) {
            String allowed = atPath.stream().map(other -> other.method).collect(Collectors.joining(", "));
            throw Code.METHOD_NOT_ALLOWED
                    .problem("This route takes only " + allowed + ".")
                    .withHeader(HttpHeaders.ALLOW, allowed)
                    .exception();
        }
        if (buyerId != null && !Ids.isBuyerId(buyerId)) {
            throw Code.NOT_FOUND.exception("No buyer has the id in this path: one has 1 to 128 characters.");
        }
        if (!wellFormedId) {
            throw Code.NOT_FOUND.exception("Nothing has the id in this path: an id is "
                    + (namesAProduct() ? Ids.SKU_RULE : Ids.NAME_RULE) + ".");
        }
    }

    private boolean namesAProduct() {
        return atPath.get(0).path.startsWith(Endpoint.PRODUCT.path);
    }

    BuyerRequest ofABuyer() {
        return new BuyerRequest(
                endpoint,
                requireNonNullElse(id, ""),
                query(),
                requireNonNull(request.getRemoteAddress()),
                request.getHeaders()::getOrEmpty);
    }

    private Map<String, List<String>> query() {
        return Maps.transformValues(
                request.getQueryParams(),
                values -> values.stream()
                        .map(value -> requireNonNullElse(value, ""))
                        .toList());
    }

    String buyerId() {
        return requireNonNull(buyerId);
    }

    String id() {
        return requireNonNull(id);
    }

    /** Written anew from the checked id, so that a service cannot read the path differently from the gateway. */
    String path() {
        return id == null ? endpoint.path : endpoint.path.replace("{id}", UriUtils.encodePathSegment(id, UTF_8));
    }

    /** A buyer's id, a code or a reference moves into the query, because servers refuse or reinterpret some characters in a path. Only a reason goes with it. */
    String pathAndQuery() {
        for (Map.Entry<String, String> variable : variables.entrySet()) {
            if (!variable.getKey().equals("id")) {
                return withInQuery(variable.getKey(), variable.getValue());
            }
        }
        if (request.getURI().getRawQuery() == null) {
            return path();
        }
        StringJoiner query = new StringJoiner("&");
        query().forEach((name, values) -> values.forEach(
                value -> query.add(URLEncoder.encode(name, UTF_8) + '=' + URLEncoder.encode(value, UTF_8))));
        if (query.length() > MAX_QUERY_CHARS) {
            throw Code.INVALID_REQUEST.exception("The query string is longer than " + MAX_QUERY_CHARS + " characters.");
        }
        return path() + '?' + query;
    }

    private String withInQuery(String variable, String value) {
        String reason = reason();
        return path().replace("/{" + variable + "}", "?" + variable + "=" + URLEncoder.encode(value, UTF_8))
                + (reason == null ? "" : "&reason=" + URLEncoder.encode(reason, UTF_8));
    }

    /** From the query, for a request that has no body. */
    @Nullable
    String reason() {
        return Parameters.onlyReason(Maps.filterKeys(request.getQueryParams(), "reason"::equals));
    }

    @Nullable
    String bearerToken() {
        return bearerToken(request.getHeaders()::getOrEmpty);
    }

    static @Nullable String bearerToken(Function<String, List<String>> headers) {
        String scheme = "Bearer ";
        List<String> values = headers.apply(HttpHeaders.AUTHORIZATION);
        return !values.isEmpty() && values.get(0).regionMatches(true, 0, scheme, 0, scheme.length())
                ? values.get(0).substring(scheme.length()).strip()
                : null;
    }

    Mono<byte[]> jsonBody(int maxBytes) {
        return Bodies.read(request, maxBytes).doOnNext(body -> {
            if (body.length > 0 && contentType().filter(MatchedRequest::isJson).isEmpty()) {
                throw Code.UNSUPPORTED_MEDIA_TYPE.exception(
                        "Send the body in UTF-8, with the header 'Content-Type: application/json'.");
            }
        });
    }

    Optional<MediaType> contentType() {
        try {
            return Optional.ofNullable(request.getHeaders().getContentType());
        } catch (InvalidMediaTypeException e) {
            return Optional.empty();
        }
    }

    private static boolean isJson(MediaType type) {
        return MediaType.APPLICATION_JSON.equalsTypeAndSubtype(type)
                && (type.getCharset() == null || UTF_8.equals(type.getCharset()));
    }
}
