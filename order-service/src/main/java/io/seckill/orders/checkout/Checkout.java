package io.seckill.orders.checkout;

import static java.util.Objects.requireNonNull;

import io.seckill.orders.provider.Provider;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code checkouts}: one chance to pay an order at a provider, or at the shop.
 *
 * @param number what the provider knows it by, since an order's id is too long
 * @param device null at the shop
 * @param payer the buyer's IP address or openid, which WeChat Pay asks for. It is kept only until the provider has it
 * @param jsapi a JSON object
 * @param reference the shop's name for its own. Such a one is open until {@code usableUntil}, and nobody is called about it
 * @param dueAt when the provider is next called about it; of a refused one, when it was refused
 * @param failures the calls in a row that have had no clear answer
 */
record Checkout(
        long seq,
        String number,
        String orderId,
        String provider,
        Provider.@Nullable Device device,
        Status status,
        long amount,
        String currency,
        String description,
        @Nullable String payer,
        Instant createdAt,
        @Nullable String providerId,
        @Nullable String url,
        @Nullable String qrCode,
        @Nullable String jsapi,
        @Nullable String reference,
        @Nullable Instant usableUntil,
        @Nullable Instant dueAt,
        int failures) {
    /** The names are stored. The first three keep the order from expiring. */
    enum Status {
        /** Stored, and not opened at the provider yet. Nobody has seen its link. */
        NEW,
        OPEN,
        /** Its order is overdue, or no longer awaits payment. */
        CLOSING,
        /** It could not be closed, so money may still come. */
        UNSETTLED,
        PAID,
        CLOSED,
        REFUSED
    }

    /** One that a restore has brought back has no link, and is only watched. */
    boolean canBeShown(Instant now) {
        return status == Status.OPEN
                && (url != null || qrCode != null || jsapi != null)
                && now.isBefore(requireNonNull(usableUntil));
    }

    boolean isOfTheShop() {
        return reference != null;
    }

    /** Whether money may still come through it. */
    boolean isOpen(Instant now) {
        return switch (status) {
            case NEW, OPEN, CLOSING, UNSETTLED -> !isOfTheShop() || now.isBefore(requireNonNull(usableUntil));
            case PAID, CLOSED, REFUSED -> false;
        };
    }

    Provider.Opened opened() {
        return new Provider.Opened(number, providerId, requireNonNull(usableUntil));
    }
}
