package io.seckill.orders.payment;

import static java.util.Objects.requireNonNullElse;

import io.seckill.orders.provider.ProviderBooks;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the rows that an account's movements lack, so that they add up to what is out under each refund and dispute. */
final class Movements {
    private record Cause(
            Movement.Kind kind, String subject, @Nullable String provider) {}

    private record Out(long amount, String reference, Instant since) {}

    private Movements() {}

    static List<Movement> missing(Account account, List<Movement> stored) {
        Map<Cause, Out> wanted = new LinkedHashMap<>();
        Map<Cause, Long> moved = new HashMap<>();
        for (Movement movement : stored) {
            Cause cause = new Cause(movement.kind(), movement.subject(), movement.provider());
            wanted.put(cause, new Out(0, movement.reference(), account.now));
            moved.merge(cause, movement.amount(), Long::sum);
        }
        for (Refund refund : account.refunds) {
            if (refund.status == Refund.Status.SUCCEEDED) {
                wanted.put(
                        new Cause(Movement.Kind.REFUND, refund.reference, refund.provider),
                        new Out(
                                refund.amount,
                                requireNonNullElse(refund.providerId, refund.reference),
                                requireNonNullElse(refund.refundedAt, account.now)));
            }
        }
        Payment payment = account.payment;
        for (Dispute dispute : account.disputes) {
            if (dispute.status() != ProviderBooks.DisputeStatus.WON) {
                wanted.put(
                        new Cause(Movement.Kind.DISPUTE, dispute.reference(), payment.provider()),
                        new Out(
                                dispute.amount(),
                                dispute.reference(),
                                dispute.version() == 1 ? dispute.openedAt() : account.now));
            }
        }
        List<Movement> missing = new ArrayList<>();
        int last = stored.stream().mapToInt(Movement::number).max().orElse(0);
        wanted.forEach((cause, out) -> {
            long amount = -out.amount() - moved.getOrDefault(cause, 0L);
            if (amount != 0) {
                missing.add(new Movement(
                        payment.orderId(),
                        payment.reference(),
                        last + missing.size() + 1,
                        payment.saleId(),
                        cause.kind(),
                        cause.subject(),
                        cause.provider(),
                        out.reference(),
                        amount,
                        out.since()));
            }
        });
        return missing;
    }
}
