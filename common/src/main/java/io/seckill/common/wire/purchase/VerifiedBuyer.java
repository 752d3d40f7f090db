package io.seckill.common.wire.purchase;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.Json;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Who asks, as the gateway has verified it.
 *
 * @param testBuyer their token was made for a rehearsal
 * @param solution of a challenge, as the buyer sent it
 * @param claims the payload of their token, in Base64. It is left out where the sale is known to read none
 * @param network the keyed hash of their address, only on the requests that leave it with an order
 */
public record VerifiedBuyer(
        String buyerId,
        BuyerRisk risk,
        boolean testBuyer,
        @Nullable String solution,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String claims,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String network) {
    public VerifiedBuyer(String buyerId, BuyerRisk risk, boolean testBuyer, @Nullable String solution) {
        this(buyerId, risk, testBuyer, solution, null, null);
    }

    /** A missing node if there are none, or they are not a JSON object. */
    public JsonNode readClaims() {
        try {
            return claims == null
                    ? MissingNode.getInstance()
                    : Json.read(Base64.getUrlDecoder().decode(claims), ObjectNode.class);
        } catch (IllegalArgumentException unreadable) {
            return MissingNode.getInstance();
        }
    }
}
