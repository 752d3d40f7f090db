package io.seckill.orders.provider;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/**
 * A payment provider. Amounts are in the minor unit of ISO 4217. Each call is safe to repeat, and throws a
 * {@link ProviderException} unless the provider has given a clear answer.
 */
public interface Provider {
    /** As the API writes it. */
    default String name() {
        return pace().provider();
    }

    Pace pace();

    /** Why it cannot take this amount, or null if it can. */
    @Nullable
    String objection(long amount, String currency);

    /** Why nobody can pay there on this device, after the words "The field 'device'". Null if they can. */
    default @Nullable String objection(Device device) {
        return device == Device.MINI_PROGRAM ? "is MINI_PROGRAM, where only WeChat Pay works" : null;
    }

    /** Whether the payer has to be named by their id in WeChat. */
    default boolean needsOpenId(Device device) {
        return false;
    }

    Opening open(Charge charge);

    /** True if it was not paid, and no longer can be. Otherwise {@link #look} says why not. */
    boolean close(Opened checkout);

    Progress look(Opened checkout);

    ProviderBooks books();

    /** Throws the 400 for a notice whose signature is wrong. */
    Notice read(HttpHeaders headers, String body);

    /** The body that tells it not to send a notice again. */
    default String acknowledgement() {
        return "";
    }

    enum Device {
        DESKTOP,
        PHONE,
        /** Its browser. */
        WECHAT,
        MINI_PROGRAM
    }

    /**
     * A checkout to open. Each repeat has the same values, apart from the last two.
     *
     * @param number 32 letters and digits
     * @param payer a phone's IP address, or the openid
     * @param payableUntil when the order will expire
     * @param failures how many calls for it have had no clear answer
     */
    record Charge(
            String number,
            String orderId,
            long amount,
            String currency,
            String description,
            Device device,
            @Nullable String payer,
            Instant createdAt,
            Instant payableUntil,
            int failures) {}

    sealed interface Opening {}

    /** It has a {@code url}, a {@code qrCode}, or {@code jsapi} in JSON. {@code providerId} is null where our number is the only name. */
    record Link(
            @Nullable String providerId,
            @Nullable String url,
            @Nullable String qrCode,
            @Nullable String jsapi,
            Instant usableUntil)
            implements Opening {}

    /** Asking again would not help. */
    record Refusal(String error) implements Opening {}

    record Opened(String number, @Nullable String providerId, Instant usableUntil) {
        private static final Duration CLOCKS_DIFFER = Duration.ofMinutes(5);

        /** Where it stands if the provider says that it has no such thing. */
        Unpaid unknownToProvider(Clock clock) {
            return clock.instant().isAfter(usableUntil.plus(CLOCKS_DIFFER)) ? Unpaid.CLOSED : Unpaid.NOT_BEGUN;
        }
    }

    sealed interface Progress {}

    enum Unpaid implements Progress {
        OPEN,
        /** The provider has not seen the buyer yet, and so has nothing to close. The link still works. */
        NOT_BEGUN,
        /** The buyer has chosen a method whose money comes days later, or never. */
        SETTLING,
        CLOSED
    }

    sealed interface Notice {}

    /**
     * A checkout has been paid.
     *
     * @param orderId as the provider was given it with the checkout; null if that was not one of the engine's
     * @param reference the provider's name for the payment
     * @param refundedAtLeast null unless some of it may have gone back since
     */
    record Paid(
            String number,
            @Nullable String providerId,
            @Nullable String orderId,
            String reference,
            long amount,
            String currency,
            @Nullable Instant paidAt,
            @Nullable Long refundedAtLeast)
            implements Progress, Notice {}

    /** A refund or a dispute has begun or changed. Notices come in any order, so the provider is asked which. */
    record PaymentChanged(String paymentReference) implements Notice {}

    /** It is of another merchant, or about nothing that matters here. */
    record Other() implements Notice {}
}
