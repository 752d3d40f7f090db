package io.seckill.common.wire.purchase;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the purchases that a gateway hands to seckill-service together.
 *
 * @param keys the request's {@code Idempotency-Key} headers
 * @param body in Base64, so that it arrives unchanged whatever is wrong with it
 * @param trace the gateway's step, if the purchase is sampled
 */
public record PurchaseCall(
        VerifiedBuyer who,
        List<String> keys,
        String body,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String trace) {
    public static PurchaseCall of(VerifiedBuyer who, List<String> keys, byte[] body) {
        return new PurchaseCall(who, keys, Base64.getEncoder().encodeToString(body), null);
    }

    public PurchaseCall tracedAs(String parent) {
        return new PurchaseCall(who, keys, body, parent);
    }

    public byte[] bodyBytes() {
        return Base64.getDecoder().decode(body);
    }
}
