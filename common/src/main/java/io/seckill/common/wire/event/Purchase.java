package io.seckill.common.wire.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.rate.OrderLine;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Redis gave a buyer units. It can arrive more than once; the order id tells a repeat.
 *
 * <p>The checks keep out whatever MySQL would refuse, because a failing write is retried for ever.
 *
 * @param person null unless the sale counts by person
 * @param agreedShippingFee the one at a raffle's entry or in an expected amount, or null. Its order's fee is no higher
 * @param lines null unless the item has rates. The unit price is then the highest of theirs
 * @param network the keyed hash of the address that it came from, if it came from one
 */
public record Purchase(
        String orderId,
        String saleId,
        String buyerId,
        String sku,
        int quantity,
        long unitPrice,
        String currency,
        Instant createdAt,
        Map<String, String> metadata,
        boolean test,
        int shard,
        long generation,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String person,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long agreedShippingFee,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<OrderLine> lines,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String network) {

    public Purchase {
        check(orderId != null && Ids.isOrderId(orderId), "orderId");
        check(Ids.saleOf(orderId).equals(saleId), "saleId");
        check(buyerId != null && Ids.isBuyerId(buyerId), "buyerId");
        check(sku != null && Ids.isSku(sku), "sku");
        check(quantity >= 1 && quantity <= Limits.QUANTITY, "quantity");
        check(unitPrice >= 0 && unitPrice <= Limits.PRICE, "unitPrice");
        check(currency != null && currency.length() == 3 && Ids.isName(currency), "currency");
        check(
                createdAt != null && createdAt.isAfter(Instant.EPOCH) && createdAt.isBefore(Limits.LAST_TIME),
                "createdAt");
        check(
                metadata != null && (metadata.isEmpty() || Json.bytes(metadata).length <= 2 * Limits.BUYER_BODY_BYTES),
                "metadata");
        check(person == null || Ids.isPerson(person), "person");
        checkFee(agreedShippingFee, "agreedShippingFee");
        check(lines == null || makeUp(lines, quantity, unitPrice), "lines");
        check(network == null || Ids.isNetwork(network), "network");
    }

    private static boolean makeUp(List<OrderLine> lines, int quantity, long unitPrice) {
        return lines.size() <= Limits.RATES
                && lines.stream()
                        .allMatch(line -> line != null
                                && line.rate() != null
                                && Ids.isName(line.rate())
                                && line.name() != null
                                && line.name().length() <= 2 * Limits.RATE_NAME_CHARS
                                && line.quantity() >= 1
                                && line.unitPrice() >= 0)
                && lines.stream().mapToLong(OrderLine::quantity).sum() == quantity
                && lines.stream().mapToLong(OrderLine::unitPrice).max().orElse(-1) == unitPrice;
    }

    public String eventKey() {
        return Topics.key(saleId, buyerId);
    }

    static void checkFee(@Nullable Long fee, String field) {
        check(fee == null || (fee >= 0 && fee <= Limits.PRICE), field);
    }

    static void check(boolean valid, String field) {
        if (!valid) {
            throw new IllegalArgumentException("'" + field + "' is missing or not valid");
        }
    }
}
