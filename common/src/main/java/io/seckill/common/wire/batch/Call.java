package io.seckill.common.wire.batch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One request of a batch.
 *
 * @param id of the sale or the order in its path, or empty
 * @param who null if it came with an API key
 * @param operator the name of that key
 * @param body in Base64, so that it arrives unchanged whatever is wrong with it
 * @param payerAddress the IP address that a checkout came from
 * @param keys a purchase's {@code Idempotency-Key} headers
 * @param query of a request for a list
 * @param trace the gateway's step, if it is a purchase that is sampled
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Call(
        String id,
        @Nullable VerifiedBuyer who,
        @Nullable String operator,
        String body,
        @Nullable String payerAddress,
        @Nullable List<String> keys,
        @Nullable Map<String, List<String>> query,
        @Nullable String trace) {
    public static Call ofBuyer(String id, VerifiedBuyer who, byte[] body) {
        return new Call(id, who, null, encode(body), null, null, null, null);
    }

    public static Call ofPurchase(String saleId, VerifiedBuyer who, List<String> keys, byte[] body) {
        return new Call(saleId, who, null, encode(body), null, keys, null, null);
    }

    public static Call ofList(String id, VerifiedBuyer who, Map<String, List<String>> query) {
        return new Call(id, who, null, "", null, null, query, null);
    }

    public static Call ofOperator(String id, String keyName, byte[] body) {
        return new Call(id, null, keyName, encode(body), null, null, null, null);
    }

    public Call withPayerAddress(String address) {
        return new Call(id, who, operator, body, address, keys, query, trace);
    }

    public Call tracedAs(String parent) {
        return new Call(id, who, operator, body, payerAddress, keys, query, parent);
    }

    public VerifiedBuyer buyer() {
        return requireNonNull(who);
    }

    public Map<String, List<String>> parameters() {
        return requireNonNull(query);
    }

    public byte[] bodyBytes() {
        return Base64.getDecoder().decode(body);
    }

    private static String encode(byte[] body) {
        return Base64.getEncoder().encodeToString(body);
    }
}
