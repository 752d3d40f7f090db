package io.seckill.common.sale;

import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * One of the purchases that a gateway hands to seckill-service together.
 *
 * @param keys the request's {@code Idempotency-Key} headers
 * @param body its bytes, one to a character, so that it arrives unchanged whatever is wrong with it
 */
public record PurchaseCall(Applicant who, List<String> keys, String body) {
    public static PurchaseCall of(Applicant who, List<String> keys, byte[] body) {
        return new PurchaseCall(who, keys, new String(body, StandardCharsets.ISO_8859_1));
    }

    public byte[] bodyBytes() {
        return body.getBytes(StandardCharsets.ISO_8859_1);
    }
}
