package io.seckill.common.wire.problem;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import org.springframework.web.util.DisconnectedClientHelper;

/** An RFC 9457 error answer. Immutable, and encoded once, so that one refusal can serve a whole crowd. */
public final class Problem {
    /** Marks the 404 for an unknown route, which says nothing about the sale or order in its path. */
    public static final String NO_ROUTE_HEADER = "Seckill-No-Route";

    private final Code code;
    private final String detail;
    private final Map<String, Object> members;
    private final Map<String, String> headers;
    private final byte[] body;

    Problem(Code code, String detail, Map<String, Object> members, Map<String, String> headers) {
        this.code = code;
        this.detail = detail;
        this.members = members;

        Map<String, String> allHeaders = headersFor(code.status());
        allHeaders.putAll(headers);
        this.headers = Map.copyOf(allHeaders);

        Map<String, Object> json = new LinkedHashMap<>();
        json.put("title", HttpStatus.valueOf(code.status()).getReasonPhrase());
        json.put("status", code.status());
        json.put("code", code);
        json.put("detail", detail);
        json.putAll(members);
        this.body = Json.bytes(json);
    }

    /** The headers that every problem of this status has. */
    public static Map<String, String> headersFor(int status) {
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        if (status == Code.RATE_LIMITED.status() || status == Code.UNAVAILABLE.status()) {
            headers.put(HttpHeaders.RETRY_AFTER, "1");
        } else if (status == Code.UNAUTHENTICATED.status()) {
            headers.put(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        return headers;
    }

    /** What a failure that no route handled should tell the caller. A fault of ours is passed to the log. */
    public static Problem of(Throwable failure, BiConsumer<String, Throwable> log) {
        if (failure instanceof ProblemException known) {
            return known.problem();
        }
        if (failure instanceof ErrorResponse refused && refused.getStatusCode().is4xxClientError()) {
            String detail = requireNonNullElse(refused.getBody().getDetail(), "The request fits no route.");
            if (refused.getStatusCode().value() == Code.NOT_FOUND.status()) {
                return noRoute(detail);
            }
            Code code = switch (refused.getStatusCode().value()) {
                case 405 -> Code.METHOD_NOT_ALLOWED;
                case 413 -> Code.TOO_LARGE;
                case 415 -> Code.UNSUPPORTED_MEDIA_TYPE;
                default -> Code.INVALID_REQUEST;
            };
            return code.problem(detail);
        }
        if (DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            // It is answered although nobody listens, or Spring would log it as an error.
            return Code.UNAVAILABLE.problem("The connection broke off. Send the same request again.");
        }
        log.accept("A request failed and is answered 500; the next few seconds' are not logged", failure);
        return Code.INTERNAL.problem("An unexpected error occurred; the service's log has the cause.");
    }

    public static Problem noRoute(String detail) {
        return Code.NOT_FOUND.problem(detail).withHeader(NO_ROUTE_HEADER, "true");
    }

    public Problem with(String member, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(members);
        more.put(member, value);
        return new Problem(code, detail, more, headers);
    }

    public Problem withHeader(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(name, value);
        return new Problem(code, detail, members, more);
    }

    public ProblemException exception() {
        return new ProblemException(this);
    }

    public Code code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    public Map<String, String> headers() {
        return headers;
    }

    /** Shared between answers: do not change it. */
    public byte[] body() {
        return body;
    }
}
