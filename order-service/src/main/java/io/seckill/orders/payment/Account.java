package io.seckill.orders.payment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.orders.provider.ProviderBooks;
import io.seckill.orders.provider.ProviderBooks.DisputeStatus;
import io.seckill.orders.provider.ProviderBooks.Made;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A payment with its refunds and disputes, and all the rules by which they add up. It changes only in memory;
 * {@link Books} reads and stores it.
 */
public final class Account {
    /** As it was read. */
    final Payment payment;

    final List<Refund> refunds;
    final List<Dispute> disputes;
    final Instant now;
    private Payment.@Nullable Reason reason;

    Account(Payment payment, List<Refund> refunds, List<Dispute> disputes, Instant now) {
        this.payment = payment;
        this.refunds = new ArrayList<>(refunds);
        this.disputes = new ArrayList<>(disputes);
        this.now = now;
        this.reason = payment.reason();
    }

    Optional<Refund> refund(String reference) {
        return first(refund -> refund.reference.equals(reference));
    }

    /** What is neither refunded nor lost in a dispute. */
    long left() {
        return Math.max(0, payment.amount() - refunded() - disputed(DisputeStatus.LOST));
    }

    /** The most that another refund can be. It may take the place of those that have failed. */
    long refundable() {
        return Math.max(0, left() - sum(refund -> refund.status == Refund.Status.PENDING));
    }

    boolean hasOpenDispute() {
        return disputed(DisputeStatus.OPEN) > 0;
    }

    long refunded() {
        return sum(refund -> refund.status == Refund.Status.SUCCEEDED);
    }

    /** Its order has been voided. */
    void oweBack() {
        reason = Payment.Reason.VOIDED;
    }

    public ProviderBooks.Question question(boolean thorough, long refundedAtLeast, Instant askedAt) {
        return new ProviderBooks.Question(
                taken(), refunds.stream().map(Refund::known).toList(), thorough, refundedAtLeast, askedAt);
    }

    ProviderBooks.Taken taken() {
        return new ProviderBooks.Taken(
                payment.reference(),
                payment.amount(),
                payment.currency(),
                requireNonNullElse(payment.paidAt(), payment.reportedAt()));
    }

    /** False if anything has happened since the other was read, so that a provider's answer to it may be out of date. */
    public boolean isStill(Account seen) {
        return disputes.equals(seen.disputes) && question(true, 0, now).equals(seen.question(true, 0, now));
    }

    /** Takes the provider's word. True if that has changed what is refunded, owed or disputed. */
    public boolean follow(ProviderBooks.Standing standing) {
        Payment before = settled();
        standing.refunds().forEach(this::follow);
        standing.disputes().forEach(this::follow);
        balance();
        return !settled().equals(before);
    }

    void follow(Made made) {
        String provider = requireNonNull(payment.provider());
        Optional<Refund> same = first(refund -> made.providerId().equals(refund.providerId)
                || (refund.provider != null && refund.number().equals(made.number())));
        Optional<Refund> named = refund(made.providerId());
        if (same.isPresent() || (named.isPresent() && !made.hasFailed())) {
            same.or(() -> named).orElseThrow().follow(provider, made, now);
        } else if (named.isEmpty()) {
            if (!made.hasFailed()) {
                makeRoomFor(made);
            }
            Refund theirs = Refund.requested(
                    payment, made.providerId(), made.amount(), false, null, requireNonNullElse(made.madeAt(), now));
            theirs.follow(provider, made, now);
            refunds.add(theirs);
        }
    }

    /**
     * A refund at the provider may be what the shop has then recorded by hand. Or it may make up for one that had failed
     * before. Where the provider gives no time, it can be either.
     */
    private void makeRoomFor(Made theirs) {
        Instant madeAt = theirs.madeAt();
        long rest = theirs.amount();
        List<Refund> replaced = Stream.concat(
                        refunds.stream()
                                .filter(refund -> refund.provider == null && refund.status == Refund.Status.SUCCEEDED)
                                .filter(refund -> refund.amount == theirs.amount()
                                        || madeAt == null
                                        || madeAt.isBefore(requireNonNull(refund.refundedAt)))
                                .sorted(Comparator.comparing(refund -> refund.amount != theirs.amount())),
                        refunds.stream()
                                .filter(Refund::canBeCut)
                                .filter(refund -> refund.attempt > 1
                                        || (refund.status == Refund.Status.FAILED
                                                && (madeAt == null
                                                        || madeAt.getEpochSecond()
                                                                >= refund.requestedAt.getEpochSecond()))))
                .toList();
        for (Refund refund : replaced) {
            long covered = Math.min(rest, refund.amount);
            if (covered > 0) {
                refund.cutTo(refund.amount - covered, now);
            }
            rest -= covered;
        }
    }

    private void follow(ProviderBooks.Disputed told) {
        Dispute known = disputes.stream()
                .filter(dispute -> dispute.reference().equals(told.providerId()))
                .findFirst()
                .orElse(null);
        if (known != null && known.status() == told.status() && known.amount() == told.amount()) {
            return;
        }
        disputes.remove(known);
        disputes.add(new Dispute(
                payment.orderId(),
                payment.reference(),
                told.providerId(),
                told.amount(),
                told.status(),
                told.openedAt(),
                known == null ? 1 : known.version() + 1));
        refunds.stream()
                .filter(refund -> refund.status == Refund.Status.PENDING)
                .forEach(refund -> refund.dueAt = now);
    }

    /** Cuts the refunds that await money down to what is left. Where all has to go back, the provider is asked for any rest. */
    void balance() {
        long room = Math.max(0, left() - sum(refund -> refund.awaitsMoney() && !refund.canBeCut()));
        List<Refund> pendingFirst = refunds.stream()
                .filter(Refund::canBeCut)
                .sorted(Comparator.comparing(refund -> refund.status))
                .toList();
        for (Refund refund : pendingFirst) {
            long fits = Math.min(room, refund.amount);
            if (fits < refund.amount) {
                refund.cutTo(fits, now);
            }
            room -= fits;
        }
        if (room > 0 && allGoesBack() && payment.provider() != null) {
            String reference = refund(Refund.THE_REST).isEmpty() ? Refund.THE_REST : "rest-" + refunds.size();
            refunds.add(Refund.requested(payment, reference, room, false, null, now));
        }
    }

    boolean allGoesBack() {
        return reason != null || payment.outcome() != Payment.Outcome.APPLIED || refunded() >= payment.amount();
    }

    /** The payment's row as its refunds and disputes leave it. */
    Payment settled() {
        long owed = allGoesBack() ? left() : Math.min(left(), sum(Refund::awaitsMoney));
        Payment.Outcome outcome = !allGoesBack()
                ? Payment.Outcome.APPLIED
                : owed > 0 ? Payment.Outcome.REFUND_DUE : Payment.Outcome.REFUNDED;
        boolean back = outcome == Payment.Outcome.REFUNDED;
        Optional<Refund> last = refunds.stream()
                .filter(refund -> back && refund.status == Refund.Status.SUCCEEDED)
                .max(Comparator.comparing((Refund refund) -> requireNonNull(refund.refundedAt)));
        DisputeStatus dispute = disputes.stream()
                .map(Dispute::status)
                .min(Comparator.naturalOrder())
                .orElse(null);
        return new Payment(
                payment.seq(),
                payment.reference(),
                payment.orderId(),
                payment.saleId(),
                payment.amount(),
                payment.currency(),
                outcome,
                reason,
                payment.paidAt(),
                payment.reportedAt(),
                payment.reportedBy(),
                last.map(refund -> refund.refundedAt).orElse(null),
                last.map(refund -> refund.requestedBy).orElse(null),
                payment.test(),
                payment.extras(),
                payment.discount(),
                payment.checkout(),
                payment.provider(),
                refunded(),
                owed,
                dispute,
                disputed(dispute));
    }

    private long disputed(@Nullable DisputeStatus status) {
        return disputes.stream()
                .filter(dispute -> dispute.status() == status)
                .mapToLong(Dispute::amount)
                .sum();
    }

    private long sum(Predicate<Refund> which) {
        return refunds.stream().filter(which).mapToLong(refund -> refund.amount).sum();
    }

    private Optional<Refund> first(Predicate<Refund> which) {
        return refunds.stream().filter(which).findFirst();
    }
}
