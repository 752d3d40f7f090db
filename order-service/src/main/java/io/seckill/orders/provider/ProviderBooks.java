package io.seckill.orders.provider;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What happens at a provider to the payments that it has taken. Its calls behave as {@link Provider}'s do. */
public interface ProviderBooks {
    /** Why it cannot refund this amount, or null if it can. */
    default @Nullable String objection(long amount, String currency) {
        return null;
    }

    /** Empty if the keys are those of another account than the payment's. */
    Optional<Standing> standing(Question question);

    /** Asks for a refund that {@link #standing} has just not shown. */
    RefundAnswer refund(Taken payment, KnownRefund refund);

    /** True if a refund that has succeeded can still fail, when the buyer's bank sends it back. */
    default boolean refundsCanComeBack() {
        return false;
    }

    /** The payments that have changed since then, at a provider that sends no notice of that. */
    default Set<String> changedSince(Instant time) {
        return Set.of();
    }

    /** A payment that the provider has taken. */
    record Taken(String reference, long amount, String currency, Instant paidAt) {}

    /**
     * One of a payment's refunds as the engine has it.
     *
     * @param number 24 letters and digits, the same for each attempt
     * @param cut its amount is less than what was first asked for
     * @param providerId null until the provider has accepted this attempt
     * @param sentAt when this attempt was last asked for
     */
    record KnownRefund(
            String number,
            int attempt,
            long amount,
            boolean cut,
            Stage stage,
            @Nullable String providerId,
            @Nullable Instant sentAt) {
        private static final Pattern OF_ATTEMPT = Pattern.compile("[0-9a-f]{24}_\\d+");

        public enum Stage {
            PENDING,
            SUCCEEDED,
            /** It has failed, or was cancelled. */
            ENDED,
            /** The shop says that it has paid it back itself. */
            MANUAL
        }

        /** For a provider that never carries out a number that has failed. */
        String numberOfAttempt() {
            return number + "_" + attempt;
        }

        static boolean isNumberOfAttempt(String text) {
            return OF_ATTEMPT.matcher(text).matches();
        }
    }

    /**
     * Asks what has become of a payment.
     *
     * @param thorough false if it is enough to find the pending refunds that the engine has sent
     * @param refundedAtLeast what a notice has said
     * @param askedAt nothing that was read from the provider before then will do
     */
    record Question(
            Taken payment, List<KnownRefund> refunds, boolean thorough, long refundedAtLeast, Instant askedAt) {}

    /**
     * What it leaves out stays as the engine has it.
     *
     * @param refunds oldest first
     * @param gap what the provider would not show to these keys, if anything
     */
    record Standing(
            List<Made> refunds,
            List<Disputed> disputes,
            @Nullable String gap) {
        Standing(List<Made> refunds) {
            this(refunds, List.of(), null);
        }
    }

    sealed interface RefundAnswer {}

    /**
     * A refund that the provider has.
     *
     * @param number that of the known refund whose attempt it is; null if somebody else has made it
     */
    record Made(
            @Nullable String number,
            String providerId,
            long amount,
            State state,
            @Nullable String error,
            @Nullable Instant madeAt)
            implements RefundAnswer {
        public enum State {
            PENDING,
            SUCCEEDED,
            /** No money has moved under this id, or it has come back. */
            FAILED
        }

        public Made {
            error = error == null ? null : ProviderException.oneLine(error);
        }

        public boolean hasFailed() {
            return state == State.FAILED;
        }
    }

    /** It is to be asked for again. */
    record NotYet(@Nullable String error) implements RefundAnswer {}

    /** It has failed if the next try, after the pause, is refused too. */
    record Refused(String error, Duration pause) implements RefundAnswer {}

    /** The provider holds a dispute's money back from its opening on, and returns it if the shop wins. */
    record Disputed(String providerId, long amount, DisputeStatus status, Instant openedAt) {}

    /** As the shop sees it. The names are stored, and the one that matters most comes first. */
    enum DisputeStatus {
        OPEN,
        LOST,
        WON
    }
}
