package io.seckill.common.wire.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/**
 * What a service tells a gateway: for each {@link Call} of a batch, or for a request of its own.
 *
 * @param receipt of a purchase that has won, in place of a body
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record CallAnswer(
        int status,
        String body,
        @Nullable String retryAfter,
        @Nullable Receipt receipt) {
    /** It would have had to wait, and the gateway is to send it again as a batch of one. So it holds up no other. */
    public static final CallAnswer SEND_ALONE = new CallAnswer(0, "", null, null);

    public static final CallAnswer NO_CONTENT = new CallAnswer(HttpStatus.NO_CONTENT.value(), "", null, null);

    /** Only a gateway that has waited for the order adds it. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Receipt(
            String orderId,
            String status,
            @JsonRawValue @Nullable String order) {}

    public static CallAnswer ok(Object value) {
        return new CallAnswer(HttpStatus.OK.value(), Json.text(value), null, null);
    }

    public static CallAnswer won(String orderId, String status, @Nullable String order) {
        return new CallAnswer(HttpStatus.ACCEPTED.value(), "", null, new Receipt(orderId, status, order));
    }

    public static CallAnswer of(Problem problem) {
        return new CallAnswer(
                problem.code().status(),
                new String(problem.body(), UTF_8),
                problem.headers().get(HttpHeaders.RETRY_AFTER),
                null);
    }

    public boolean succeeded() {
        return status == HttpStatus.OK.value();
    }
}
