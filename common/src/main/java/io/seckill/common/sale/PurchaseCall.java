package io.seckill.common.sale;

import java.util.Base64;
import java.util.List;

/**
 * One of the purchases that a gateway hands to seckill-service together.
 *
 * @param keys the request's {@code Idempotency-Key} headers
 * @param body in Base64, so that it arrives unchanged whatever is wrong with it
 */
public record PurchaseCall(Applicant who, List<String> keys, String body) {
    public static PurchaseCall of(Applicant who, List<String> keys, byte[] body) {
        return new PurchaseCall(who, keys, Base64.getEncoder().encodeToString(body));
    }

    public byte[] bodyBytes() {
        return Base64.getDecoder().decode(body);
    }
}
