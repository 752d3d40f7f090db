package io.seckill.orders.provider;

import static java.util.Objects.requireNonNullElse;

import com.stripe.StripeClient;
import com.stripe.exception.CardException;
import com.stripe.exception.InvalidRequestException;
import com.stripe.exception.PermissionException;
import com.stripe.model.Dispute;
import com.stripe.model.Refund;
import com.stripe.param.DisputeListParams;
import com.stripe.param.RefundCreateParams;
import com.stripe.param.RefundListParams;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stripe lists all of a payment's refunds and disputes, whoever has made them. */
record StripeBooks(StripeClient client, Pace pace) implements ProviderBooks {
    static final String REFUND_NUMBER = "seckill_refund";
    private static final long PAGE = 100;

    @Override
    public @Nullable String objection(long amount, String currency) {
        return StripeAmounts.canBeSent(amount, currency)
                ? null
                : "Stripe takes no amount in " + currency + " with so many decimals.";
    }

    @Override
    public Optional<Standing> standing(Question question) {
        Taken payment = question.payment();
        RefundListParams ofPayment = RefundListParams.builder()
                .setPaymentIntent(payment.reference())
                .setLimit(PAGE)
                .build();
        Optional<List<Made>> refunds = Stripe.ifKnown(pace, () -> {
            List<Made> oldestFirst = new ArrayList<>();
            for (Refund refund : client.v1().refunds().list(ofPayment).autoPagingIterable()) {
                String attempt = refund.getMetadata() == null
                        ? null
                        : refund.getMetadata().get(REFUND_NUMBER);
                Made made = made(payment, numberOf(attempt, question.refunds()), refund);
                boolean earlierAttempt = attempt != null && made.number() == null && made.hasFailed();
                boolean calledOffUnseen = attempt == null
                        && refund.getStatus().equals("canceled")
                        && question.refunds().stream()
                                .noneMatch(known -> refund.getId().equals(known.providerId()));
                if (!earlierAttempt && !calledOffUnseen) {
                    oldestFirst.add(0, made);
                }
            }
            return oldestFirst;
        });
        return refunds.map(all -> question.thorough() ? withDisputes(payment, all) : new Standing(all));
    }

    private static @Nullable String numberOf(@Nullable String attempt, List<KnownRefund> known) {
        return known.stream()
                .filter(refund -> refund.stage() != KnownRefund.Stage.MANUAL
                        && refund.numberOfAttempt().equals(attempt))
                .map(KnownRefund::number)
                .findFirst()
                .orElse(null);
    }

    private Standing withDisputes(Taken payment, List<Made> refunds) {
        DisputeListParams ofPayment = DisputeListParams.builder()
                .setPaymentIntent(payment.reference())
                .setLimit(PAGE)
                .build();
        return pace.call(() -> {
            try {
                return new Standing(
                        refunds,
                        client.v1().disputes().list(ofPayment).getData().stream()
                                .flatMap(dispute -> Stream.ofNullable(statusOf(dispute))
                                        .map(status -> new Disputed(
                                                dispute.getId(),
                                                StripeAmounts.fromStripe(dispute.getAmount(), payment.currency()),
                                                status,
                                                Instant.ofEpochSecond(dispute.getCreated()))))
                                .toList(),
                        null);
            } catch (PermissionException restrictedKey) {
                return new Standing(refunds, List.of(), "SECKILL_STRIPE_SECRET_KEY may not read disputes");
            }
        });
    }

    /** Null for a bank's inquiry, which moves no money unless it becomes a dispute. */
    private static @Nullable DisputeStatus statusOf(Dispute dispute) {
        return switch (dispute.getStatus()) {
            case "needs_response", "under_review" -> DisputeStatus.OPEN;
            case "won" -> DisputeStatus.WON;
            case "lost" -> DisputeStatus.LOST;
            default -> null;
        };
    }

    /** Stripe answers a key with a stored 500 for a day. The key stays even so, since another could refund twice. */
    @Override
    public RefundAnswer refund(Taken payment, KnownRefund refund) {
        RefundCreateParams params = RefundCreateParams.builder()
                .setPaymentIntent(payment.reference())
                .setAmount(StripeAmounts.toStripe(refund.amount(), payment.currency()))
                .putMetadata(REFUND_NUMBER, refund.numberOfAttempt())
                .build();
        return pace.call(() -> {
            try {
                return made(
                        payment,
                        refund.number(),
                        client.v1().refunds().create(params, Stripe.once(refund.numberOfAttempt())));
            } catch (InvalidRequestException | CardException e) {
                return new Refused(Stripe.refusal(e), Duration.ZERO);
            }
        });
    }

    @Override
    public boolean refundsCanComeBack() {
        return true;
    }

    private static Made made(Taken payment, @Nullable String number, Refund refund) {
        Made.State state = switch (refund.getStatus()) {
            case "succeeded" -> Made.State.SUCCEEDED;
            case "failed", "canceled" -> Made.State.FAILED;
            default -> Made.State.PENDING;
        };
        return new Made(
                number,
                refund.getId(),
                StripeAmounts.fromStripe(refund.getAmount(), payment.currency()),
                state,
                state == Made.State.FAILED ? requireNonNullElse(refund.getFailureReason(), refund.getStatus()) : null,
                refund.getCreated() == null ? null : Instant.ofEpochSecond(refund.getCreated()));
    }
}
