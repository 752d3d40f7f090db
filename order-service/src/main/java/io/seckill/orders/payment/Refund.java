package io.seckill.orders.payment;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.Hmac;
import io.seckill.orders.provider.ProviderBooks.KnownRefund;
import io.seckill.orders.provider.ProviderBooks.Made;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code refunds}: some or all of a payment on its way back. It is changed only as a part of its
 * {@link Account}.
 */
@SuppressWarnings("NullAway.Init")
public final class Refund {
    static final String THE_REST = "";

    /** 0 until it is stored. */
    long seq;

    String paymentReference;
    /** The caller's, or the provider's for one that was made there, or {@link #THE_REST}. */
    String reference;

    String orderId;
    long amount;
    /** What was asked for, if less than that has turned out to be left. */
    @Nullable
    Long asked;

    String currency;
    boolean restock;
    /** Who moves the money. Null if the shop has done that itself. */
    @Nullable
    String provider;
    /** Null until the provider has accepted this attempt. */
    @Nullable
    String providerId;

    Status status = Status.PENDING;
    int attempt = 1;
    /** It grows with each change that a restore must not forget, so that a recovery keeps the newest. */
    int version = 1;

    @Nullable
    String error;

    Instant requestedAt;

    @Nullable
    String requestedBy;
    /** When the provider was last asked to make this attempt. */
    @Nullable
    Instant sentAt;
    /** When it refused that call. */
    @Nullable
    Instant refusedAt;

    @Nullable
    Instant refundedAt;
    /** When the provider is next called about it. */
    @Nullable
    Instant dueAt;

    public enum Status {
        PENDING,
        SUCCEEDED,
        FAILED,
        /** Nothing goes back under it, since the money has gone back some other way, or staff have withdrawn it. */
        CANCELLED
    }

    public enum Source {
        ENGINE,
        PROVIDER,
        MANUAL
    }

    /** As the API shows it. */
    public record View(
            String paymentReference,
            @Nullable String reference,
            String orderId,
            long amount,
            String currency,
            boolean restock,
            @Nullable String provider,
            Source source,
            Status status,
            @Nullable String error,
            Instant requestedAt,
            @Nullable String requestedBy,
            @Nullable Instant refundedAt) {}

    private Refund() {}

    static Refund requested(
            Payment payment, String reference, long amount, boolean restock, @Nullable String keyName, Instant now) {
        Refund refund = new Refund();
        refund.paymentReference = payment.reference();
        refund.reference = reference;
        refund.orderId = payment.orderId();
        refund.amount = amount;
        refund.currency = payment.currency();
        refund.restock = restock;
        refund.provider = payment.provider();
        refund.requestedAt = now;
        refund.requestedBy = keyName;
        refund.dueAt = now;
        return refund;
    }

    /** What the provider knows it by. It is not random, so it stays the same even if a restore loses the row. */
    String number() {
        return Hmac.hex("00", paymentReference + '\n' + reference, 12);
    }

    Source source() {
        return provider == null ? Source.MANUAL : reference.equals(providerId) ? Source.PROVIDER : Source.ENGINE;
    }

    /** Its amount still has to go back. */
    boolean awaitsMoney() {
        return status == Status.PENDING || status == Status.FAILED;
    }

    /** It awaits money, and the provider is known not to be moving any under it. */
    boolean canBeCut() {
        return status == Status.FAILED
                || (status == Status.PENDING && providerId == null && (sentAt == null || refusedAt != null));
    }

    /** Follows what the provider says of this attempt. */
    void follow(String providerName, Made made, Instant now) {
        if (providerId == null) {
            provider = providerName;
            providerId = made.providerId();
            version++;
        }
        if (made.hasFailed()) {
            if (status == Status.PENDING || status == Status.SUCCEEDED) {
                fail(requireNonNullElse(made.error(), "The provider has not carried it out"));
            }
            return;
        }
        Status told = made.state() == Made.State.SUCCEEDED ? Status.SUCCEEDED : Status.PENDING;
        if (status != told || amount != made.amount()) {
            move(told, now);
            amount = made.amount();
            refundedAt = told == Status.PENDING
                    ? null
                    : source() == Source.PROVIDER ? requireNonNullElse(made.madeAt(), now) : now;
        }
        error = made.error();
    }

    void succeedByHand(Instant now) {
        move(Status.SUCCEEDED, null);
        provider = null;
        providerId = null;
        refundedAt = now;
    }

    void fail(String why) {
        move(Status.FAILED, null);
        error = why;
    }

    void cancel() {
        move(Status.CANCELLED, null);
    }

    void retry(@Nullable String keyName, Instant now) {
        move(Status.PENDING, now);
        attempt++;
        providerId = null;
        sentAt = null;
        refusedAt = null;
        requestedAt = now;
        requestedBy = keyName;
    }

    /** One that the provider has refused is tried again, since it may only have been too large. */
    void cutTo(long less, Instant now) {
        if (less == 0) {
            cancel();
            return;
        }
        asked = requireNonNullElse(asked, amount);
        amount = less;
        version++;
        if (canBeCut() && providerId == null && (status == Status.FAILED || refusedAt != null)) {
            retry(requestedBy, now);
        }
    }

    private void move(Status to, @Nullable Instant nextCall) {
        status = to;
        dueAt = nextCall;
        error = null;
        refundedAt = null;
        version++;
    }

    KnownRefund known() {
        KnownRefund.Stage stage = switch (status) {
            case PENDING -> KnownRefund.Stage.PENDING;
            case SUCCEEDED -> provider == null ? KnownRefund.Stage.MANUAL : KnownRefund.Stage.SUCCEEDED;
            case FAILED, CANCELLED -> KnownRefund.Stage.ENDED;
        };
        return new KnownRefund(number(), attempt, amount, asked != null, stage, providerId, sentAt);
    }

    View view() {
        return new View(
                paymentReference,
                reference.isEmpty() ? null : reference,
                orderId,
                amount,
                currency,
                restock,
                provider,
                source(),
                status,
                error,
                requestedAt,
                requestedBy,
                status == Status.SUCCEEDED ? refundedAt : null);
    }

    /** The values of {@link RefundMapper#COLUMNS}. */
    List<?> columns() {
        return Arrays.asList(
                paymentReference,
                reference,
                orderId,
                amount,
                asked,
                currency,
                restock,
                provider,
                providerId,
                status,
                attempt,
                version,
                error,
                requestedAt,
                requestedBy,
                sentAt,
                refusedAt,
                refundedAt,
                dueAt);
    }
}
