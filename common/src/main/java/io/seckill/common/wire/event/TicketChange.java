package io.seckill.common.wire.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A buyer's latest ticket in a sale, whole. It can arrive more than once and in any order: the highest version counts,
 * and of two with the same version the first.
 *
 * <p>The checks keep out whatever MySQL would refuse, because a failing write is retried for ever.
 *
 * @param version counts the changes to this buyer's tickets in the sale
 * @param place 0 and the draw value, or 1 and the number of arrival. The lowest is served first. In a raffle it is
 *     2 and the entry's id, until the draw makes it 0 and the rank
 * @param orderHash the end of the id of the order that it may become. It is random, and reveals nothing of the buyer
 * @param expiry of its token, in milliseconds on the line's clock, which stands still in a pause. While it waits,
 *     0 or a time at which its buyer was expected back
 * @param priceAtJoin null if it was not recorded, as {@code joinedAt} and {@code shippingFeeAtJoin} may be
 * @param generation the one that was open when it was sent
 * @param person null unless the sale counts by person
 * @param entryId null unless it is an entry in a raffle, as its weight is
 * @param metadata for the order that an entry may become, as a JSON object
 * @param choices null without alternatives, and else the first choice and those, joined by commas. {@code sku} is the
 *     first while it waits, and afterwards the one that it was given
 * @param rates if it names any, as {@code adult=2,child=1}
 * @param prices with either of those: each choice's at the join, joined by commas, and within one each rate's, by blanks
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TicketChange(
        String saleId,
        String buyerId,
        long version,
        State state,
        String sku,
        int quantity,
        String place,
        String orderHash,
        int abandonedTokens,
        long expiry,
        @Nullable Long priceAtJoin,
        @Nullable Instant joinedAt,
        long generation,
        @Nullable String person,
        @Nullable String entryId,
        @Nullable Integer weight,
        @Nullable String metadata,
        @Nullable Long shippingFeeAtJoin,
        @Nullable String choices,
        @Nullable String rates,
        @Nullable String prices) {
    private static final Pattern CHOICES = Pattern.compile("[\\w./ ,-]{3,389}");
    private static final Pattern RATES = Pattern.compile("[\\w.=,-]{3,709}");
    private static final Pattern PRICES = Pattern.compile("[0-9 ,]{1,779}");
    private static final Pattern PLACE = Pattern.compile("[02][0-9a-f]{16}|1[0-9]{16}");

    /** The names are stored. */
    public enum State {
        WAITING,
        ADMITTED,
        USED,
        EXPIRED,
        SKIPPED,
        LEFT
    }

    public TicketChange {
        Purchase.check(saleId != null && Ids.isName(saleId), "saleId");
        Purchase.check(buyerId != null && Ids.isBuyerId(buyerId), "buyerId");
        Purchase.check(version >= 1, "version");
        Purchase.check(state != null, "state");
        Purchase.check(sku != null && Ids.isSku(sku), "sku");
        Purchase.check(quantity >= 1 && quantity <= Limits.QUANTITY, "quantity");
        Purchase.check(place != null && PLACE.matcher(place).matches(), "place");
        Purchase.check(
                orderHash != null
                        && orderHash.length() == Ids.ORDER_HASH_CHARS
                        && Ids.isOrderId(Ids.orderId(saleId, orderHash)),
                "orderHash");
        Purchase.check(abandonedTokens >= 0, "abandonedTokens");
        Purchase.check(expiry >= 0, "expiry");
        Purchase.check(priceAtJoin == null || priceAtJoin >= 0, "priceAtJoin");
        Purchase.check(
                joinedAt == null || (joinedAt.isAfter(Instant.EPOCH) && joinedAt.isBefore(Limits.LAST_TIME)),
                "joinedAt");
        Purchase.check(person == null || Ids.isPerson(person), "person");
        Purchase.check(entryId == null || Ids.isEntryId(entryId), "entryId");
        Purchase.check(
                entryId == null ? weight == null : weight != null && weight >= 1 && weight <= Limits.WEIGHT, "weight");
        Purchase.check(metadata == null || metadata.length() <= 2 * Limits.BUYER_BODY_BYTES, "metadata");
        Purchase.checkFee(shippingFeeAtJoin, "shippingFeeAtJoin");
        Purchase.check(choices == null || CHOICES.matcher(choices).matches(), "choices");
        Purchase.check(rates == null || RATES.matcher(rates).matches(), "rates");
        Purchase.check(
                prices == null
                        ? choices == null && rates == null
                        : PRICES.matcher(prices).matches(),
                "prices");
    }

    /** The SKUs that its buyer would take, best first. */
    public List<String> wanted() {
        return wanted(sku, choices);
    }

    public static List<String> wanted(String sku, @Nullable String choices) {
        return choices == null ? List.of(sku) : List.of(choices.split(",", -1));
    }

    /** Those after the first choice, or null. */
    public @Nullable List<String> alternatives() {
        return choices == null ? null : wanted().stream().skip(1).toList();
    }

    /** The units of each rate, or null. */
    public @Nullable Map<String, Integer> unitsByRate() {
        if (rates == null) {
            return null;
        }
        Map<String, Integer> units = new LinkedHashMap<>();
        for (String rate : rates.split(",", -1)) {
            int sign = rate.indexOf('=');
            units.put(rate.substring(0, sign), Integer.valueOf(rate.substring(sign + 1)));
        }
        return units;
    }

    /** Names a change within its sale. */
    public record Id(String buyerId, long version) {}

    public Id id() {
        return new Id(buyerId, version);
    }

    public String eventKey() {
        return Topics.key(saleId, buyerId);
    }
}
