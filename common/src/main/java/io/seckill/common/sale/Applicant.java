package io.seckill.common.sale;

import io.seckill.common.internal.InternalHeaders;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/**
 * Who asks, as the gateway has verified it.
 *
 * @param testBuyer their token was made for a rehearsal
 * @param solution of a challenge, as the buyer sent it
 */
public record Applicant(
        String buyerId,
        Standing standing,
        boolean testBuyer,
        @Nullable String solution) {
    public static Applicant of(HttpHeaders headers) {
        return new Applicant(
                InternalHeaders.decodeBuyer(headers.getFirst(InternalHeaders.BUYER)),
                Standing.of(headers.getFirst(InternalHeaders.STANDING)),
                headers.containsKey(InternalHeaders.TEST_BUYER),
                headers.getFirst(InternalHeaders.CHALLENGE));
    }

    public void writeTo(HttpHeaders headers) {
        headers.set(InternalHeaders.BUYER, InternalHeaders.encodeBuyer(buyerId));
        if (standing != Standing.GOOD) {
            headers.set(InternalHeaders.STANDING, standing.name());
        }
        if (testBuyer) {
            headers.set(InternalHeaders.TEST_BUYER, "true");
        }
        if (solution != null) {
            headers.set(InternalHeaders.CHALLENGE, solution);
        }
    }
}
