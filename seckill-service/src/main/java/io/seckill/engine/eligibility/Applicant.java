package io.seckill.engine.eligibility;

import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.sale.Standing;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** Who asks, as the gateway has passed it on. */
public record Applicant(
        String buyerId, Standing standing, @Nullable String solution) {
    public static Applicant of(HttpHeaders headers) {
        return new Applicant(
                InternalHeaders.decodeBuyer(headers.getFirst(InternalHeaders.BUYER)),
                Standing.of(headers.getFirst(InternalHeaders.STANDING)),
                headers.getFirst(InternalHeaders.CHALLENGE));
    }
}
