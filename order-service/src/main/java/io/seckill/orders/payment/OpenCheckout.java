package io.seckill.orders.payment;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A way in which money may be on its way to an order, as its buyer is told of it.
 *
 * @param unpaidAt the buyer may have paid there since. Null if the provider has yet to be asked, and for the shop
 * @param reference the shop's name for its own; null at a provider
 */
public record OpenCheckout(
        @JsonIgnore String orderId,
        String provider,
        @Nullable Instant unpaidAt,
        @JsonIgnore @Nullable String reference,
        @JsonIgnore @Nullable Instant usableUntil) {
    /** The provider of the shop's own checkouts. */
    public static final String SHOP = "shop";
}
