package io.seckill.common.plumbing.call;

import io.seckill.common.wire.problem.Problem;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/**
 * Something other than the service has answered at its address: a proxy's default page, or another of our services. That
 * counts as no answer, so that its 404 is never read as "there is no such sale", nor its 200 as "done".
 */
public final class WrongAddress extends RuntimeException {
    private WrongAddress(String baseUrl, int status) {
        super(
                baseUrl + " answered " + status
                        + ", but not as that service does. Check SECKILL_SERVICES_* and the routes to it.",
                null,
                false,
                false);
    }

    /** Throws unless the head of an answer could be the service's own. */
    public static void check(String baseUrl, int status, Function<String, @Nullable String> header) {
        String type = String.valueOf(header.apply(HttpHeaders.CONTENT_TYPE));
        // A 400 page is left alone: Tomcat sends one for some bad requests, which must not count against a copy.
        boolean wrong = status == HttpStatus.NOT_FOUND.value()
                ? !type.startsWith(MediaType.APPLICATION_PROBLEM_JSON_VALUE)
                        || header.apply(Problem.NO_ROUTE_HEADER) != null
                : HttpStatus.Series.resolve(status) == HttpStatus.Series.REDIRECTION
                        || (status < HttpStatus.BAD_REQUEST.value() && type.startsWith(MediaType.TEXT_HTML_VALUE));
        if (wrong) {
            throw new WrongAddress(baseUrl, status);
        }
    }
}
