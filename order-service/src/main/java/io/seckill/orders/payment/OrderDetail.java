package io.seckill.orders.payment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.orders.order.Order;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order as operators see it.
 *
 * @param checkout the shop's own, while it is open
 */
public record OrderDetail(
        @JsonUnwrapped Order order,
        List<Payment> payments,
        List<Refund.View> refunds,
        @Nullable ShopCheckout checkout,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean shipped) {
    public record ShopCheckout(String reference, Instant expiresAt) {
        static @Nullable ShopCheckout of(@Nullable OpenCheckout open) {
            return open == null
                    ? null
                    : new ShopCheckout(requireNonNull(open.reference()), requireNonNull(open.usableUntil()));
        }
    }

    @JsonProperty
    boolean restocked() {
        return order.restocked();
    }

    /** {@code payBy} and the grace, while the order awaits payment. */
    @JsonProperty
    @Nullable
    Instant payableUntil() {
        return order.expiresAt();
    }
}
