package io.seckill.orders.checkout;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.seckill.common.wire.problem.Code;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** What a buyer is told of their checkout. */
record CheckoutAnswer(
        String provider,
        @Nullable String url,
        @Nullable String qrCode,
        @Nullable String qrImage,
        @JsonRawValue @Nullable String jsapi,
        Instant expiresAt) {
    /** Throws the refusal unless it is open. A buyer is told to come back when their turn could come, so their link does not lie unused. */
    static CheckoutAnswer of(Checkout checkout, WaitingCheckouts waiting) {
        String qrCode = checkout.qrCode();
        return switch (checkout.status()) {
            case OPEN ->
                new CheckoutAnswer(
                        checkout.provider(),
                        checkout.url(),
                        qrCode,
                        qrCode == null ? null : QrImage.of(qrCode),
                        checkout.jsapi(),
                        requireNonNull(checkout.usableUntil()));
            case NEW ->
                throw Code.UNAVAILABLE
                        .problem("The checkout waits for the provider. Send the same request again.")
                        .with("keepsOrder", waiting.onlyQueues(checkout))
                        .withHeader(HttpHeaders.RETRY_AFTER, Integer.toString(waiting.secondsUntilTurn(checkout)))
                        .exception();
            case REFUSED ->
                throw Code.CONFLICT
                        .problem("The provider has refused this payment. The log of order-service says why.")
                        .with("provider", checkout.provider())
                        .exception();
            default -> throw Code.UNAVAILABLE.exception("The order has just changed. Send the same request again.");
        };
    }
}
