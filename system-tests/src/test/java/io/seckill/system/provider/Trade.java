package io.seckill.system.provider;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** One checkout as a provider's stand-in has it. Amounts are in that provider's unit. */
public final class Trade {
    public enum State {
        OPEN,
        SETTLING,
        PAID,
        CLOSED
    }

    public enum RefundState {
        PENDING,
        SUCCEEDED,
        FAILED
    }

    /** What goes wrong with a call that asks for a refund. */
    public enum Trouble {
        /** In other words each time. */
        REFUSED,
        RATE_LIMITED,
        /** A 500, although the refund is made. */
        ANSWER_LOST,
        /** A 500, and nothing is made. */
        BROKEN
    }

    public enum DisputeState {
        /** A bank's question, which moves no money. */
        INQUIRY,
        OPEN,
        WON,
        LOST
    }

    public static final class Refund {
        final String id;
        /** Null if it was made in the dashboard. */
        final String number;

        final long amount;
        final Instant createdAt = Instant.now();
        volatile RefundState state;
        volatile boolean inTheBill;

        Refund(String id, String number, long amount, RefundState state) {
            this.id = id;
            this.number = number;
            this.amount = amount;
            this.state = state;
        }
    }

    public static final class Dispute {
        final String id;
        final long amount;
        final Instant createdAt = Instant.now();
        public volatile DisputeState state;

        Dispute(String id, long amount, DisputeState state) {
            this.id = id;
            this.amount = amount;
            this.state = state;
        }
    }

    public final String number;
    public final String currency;
    public final String description;

    /** The provider's name for the payment. */
    public final String reference;

    public volatile long amount;
    public volatile State state = State.OPEN;
    final List<Refund> refunds = new CopyOnWriteArrayList<>();
    public final List<Dispute> disputes = new CopyOnWriteArrayList<>();
    /** Each of the next calls that ask for a refund meets one. */
    public final Queue<Trouble> troubles = new ConcurrentLinkedQueue<>();
    /** In place of the stand-in's own. */
    public volatile RefundState newRefunds;
    /** If there is such a list, its notices are put there and not sent. */
    public volatile List<StandIn.Notice> heldNotices;
    /** Calls that asked for more than was left, or for money that is disputed. */
    public final AtomicInteger refusals = new AtomicInteger();

    /** What it was given to hand back with the payment. */
    volatile String attachment;

    volatile String id;
    volatile String noticeUrl;
    volatile String returnUrl;

    Trade(String number, long amount, String currency, String description, String reference) {
        this.number = number;
        this.id = number;
        this.amount = amount;
        this.currency = currency;
        this.description = description;
        this.reference = reference;
    }

    /** What the provider has taken, less what it has paid back or the buyer's bank has. */
    public long held() {
        return state == State.PAID
                ? amount - refunded() - disputed(DisputeState.OPEN) - disputed(DisputeState.LOST)
                : 0;
    }

    public long refunded() {
        return sum(EnumSet.of(RefundState.SUCCEEDED));
    }

    /** The part of that which was asked for through the API. */
    public long refundedByCalls() {
        return refunds.stream()
                .filter(refund -> refund.number != null && refund.state == RefundState.SUCCEEDED)
                .mapToLong(refund -> refund.amount)
                .sum();
    }

    public long disputed(DisputeState how) {
        return disputes.stream()
                .filter(dispute -> dispute.state == how)
                .mapToLong(dispute -> dispute.amount)
                .sum();
    }

    public long refundable() {
        return state == State.PAID && disputed(DisputeState.OPEN) == 0
                ? Math.max(
                        0,
                        amount
                                - sum(EnumSet.of(RefundState.SUCCEEDED, RefundState.PENDING))
                                - disputed(DisputeState.LOST))
                : 0;
    }

    public List<Refund> refunds(RefundState which) {
        return refunds.stream().filter(refund -> refund.state == which).toList();
    }

    /** False if there is not so much left. That is the caller's own fault if it has asked for all the rest too. */
    boolean takes(long refund) {
        long askedFor = refunds.stream()
                .filter(made -> made.number != null && made.state != RefundState.FAILED)
                .mapToLong(made -> made.amount)
                .sum();
        assertThat(refund).as("a refund").isBetween(1L, amount - askedFor);
        if (refund > refundable()) {
            refusals.incrementAndGet();
        }
        return refund <= refundable();
    }

    /** True if it was open. */
    synchronized boolean leaveOpen(State to) {
        boolean open = state == State.OPEN;
        state = open ? to : state;
        return open;
    }

    Optional<Refund> refund(String refundNumber) {
        return refunds.stream()
                .filter(refund -> requireNonNullElse(refund.number, refund.id).equals(refundNumber))
                .findFirst();
    }

    private long sum(Set<RefundState> states) {
        return refunds.stream()
                .filter(refund -> states.contains(refund.state))
                .mapToLong(refund -> refund.amount)
                .sum();
    }
}
