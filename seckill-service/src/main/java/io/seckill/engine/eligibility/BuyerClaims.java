package io.seckill.engine.eligibility;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** What a sale reads in a buyer's token. A claim's value goes no further than this class. */
public final class BuyerClaims {
    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,3}");
    private static final Problem NOT_SENT = Code.UNAVAILABLE.problem(
            "The gateway did not pass on the token's claims, which this sale needs. Send the same request again.");

    private BuyerClaims() {}

    /** The buyer's person and weight, or why the token will not do. A test buyer is a person of their own. */
    public static EligibilityResult read(SaleDefinition sale, VerifiedBuyer who) {
        if (!sale.readsClaims()) {
            return EligibilityResult.GRANTED;
        }
        if (who.claims() == null) {
            throw NOT_SENT.exception();
        }
        JsonNode claims = who.readClaims();
        String person = null;
        SaleDefinition.PersonRule rule = sale.person();
        if (rule != null) {
            JsonNode named = claims.path(rule.claim());
            String value = who.testBuyer()
                    ? who.buyerId()
                    : named.isString() || named.isIntegralNumber()
                            ? named.asString().strip()
                            : "";
            if (value.isEmpty()) {
                return EligibilityResult.refused(Code.NOT_ELIGIBLE
                        .problem("This sale needs the claim '" + rule.claim() + "' in the buyer's token.")
                        .with("claim", rule.claim()));
            }
            person = Hmac.hex(rule.key(), "\nperson\n" + value, Ids.PERSON_BYTES);
        }
        String weightClaim = sale.terms().mode().weightClaim();
        int weight = weightClaim == null || !claims.hasNonNull(weightClaim) ? 1 : wholeNumber(claims.get(weightClaim));
        return weight >= 1 && weight <= Limits.WEIGHT
                ? new EligibilityResult(null, "", person, weight)
                : EligibilityResult.refused(Code.INVALID_REQUEST
                        .problem("The token's claim '" + weightClaim + "' must be a whole number from 1 to "
                                + Limits.WEIGHT + ".")
                        .with("claim", requireNonNull(weightClaim)));
    }

    /** 0 for anything else. Some providers write every claim of a shop's own as a string. */
    private static int wholeNumber(JsonNode value) {
        if (value.isString()) {
            return DIGITS.matcher(value.stringValue()).matches() ? Integer.parseInt(value.stringValue()) : 0;
        }
        return value.canConvertToExactIntegral() && value.canConvertToInt() ? value.intValue() : 0;
    }
}
