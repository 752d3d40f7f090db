package io.seckill.stock.correction;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** What a void takes back, as counted when it is made.
 *
 * @param shippedUnits those of the units that have left the shop, or null if none has
 * @param refundDue money, in the currency's minor unit
 * @param complete false if purchases were still on their way to the ledger, which are voided and not counted
 */
public record VoidTotals(
        long orders,
        long units,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long shippedUnits,
        long refundDue,
        String currency,
        boolean complete) {}
