package io.seckill.common.wire.purchase;

import io.seckill.common.wire.request.InternalHeaders;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/**
 * Who asks, as the gateway has verified it.
 *
 * @param testBuyer their token was made for a rehearsal
 * @param solution of a challenge, as the buyer sent it
 */
public record VerifiedBuyer(
        String buyerId,
        BuyerRisk standing,
        boolean testBuyer,
        @Nullable String solution) {
    public static VerifiedBuyer of(HttpHeaders headers) {
        return new VerifiedBuyer(
                InternalHeaders.decodeBuyer(headers.getFirst(InternalHeaders.BUYER)),
                BuyerRisk.of(headers.getFirst(InternalHeaders.STANDING)),
                headers.containsKey(InternalHeaders.TEST_BUYER),
                headers.getFirst(InternalHeaders.CHALLENGE));
    }

    public void writeTo(HttpHeaders headers) {
        headers.set(InternalHeaders.BUYER, InternalHeaders.encodeBuyer(buyerId));
        if (standing != BuyerRisk.GOOD) {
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
