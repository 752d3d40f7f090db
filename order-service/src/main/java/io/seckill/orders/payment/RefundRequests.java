package io.seckill.orders.payment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.orders.change.Changes;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import io.seckill.orders.provider.Providers;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides what staff or the shop's backend ask to refund. */
@Component
record RefundRequests(
        PaymentMapper payments, RefundMapper rows, Books books, Orders orders, Providers providers, Changes changes) {
    /** As many as WeChat Pay takes. One more is kept free for the rest. */
    private static final int MOST_PER_PAYMENT = 50;

    void apply(Order order, RefundRequest request) {
        Orders.requireVerdict(order);
        Payment payment = payments.find(request.paymentReference())
                .filter(found -> found.orderId().equals(order.id()))
                .orElseThrow(() ->
                        Code.NOT_FOUND.exception("The order has no payment '" + request.paymentReference() + "'."));
        books.change(payment, account -> {
            decide(order, account, request);
            return true;
        });
    }

    private void decide(Order order, Account account, RefundRequest request) {
        Payment payment = account.payment;
        Refund known = account.refund(request.reference()).orElse(null);
        Long amount = request.amount();
        if (known != null && amount != null && amount != known.amount && !amount.equals(known.asked)) {
            throw Code.KEY_REUSED.exception("This reference has made a refund of another amount.");
        }
        if (request.withdraw()) {
            withdraw(account, known, request);
        } else if (known != null && known.awaitsMoney()) {
            goOn(account, known, request);
        } else if (payment.outcome() == Payment.Outcome.REFUNDED && (known != null || amount == null)) {
            restockLater(orders.lock(order), payment, known, request);
        } else if (known == null) {
            begin(account, request);
        } else if (request.restock() && !known.restock && payment.outcome() == Payment.Outcome.APPLIED) {
            throw notAll();
        }
    }

    private void begin(Account account, RefundRequest request) {
        Payment payment = account.payment;
        long left = account.refundable();
        long amount = requireNonNullElse(request.amount(), left);
        if (amount > left || (left == 0 && payment.amount() > 0)) {
            throw Code.CONFLICT.exception("Of this payment " + left
                    + " is left to refund. A pending refund keeps its amount, and so does a lost dispute.");
        }
        if (request.restock() && (amount < left || account.left() + account.refunded() < payment.amount())) {
            throw notAll();
        }
        if (amount < left && account.refunds.size() >= MOST_PER_PAYMENT - 1) {
            throw Code.CONFLICT.exception(
                    "A payment takes " + MOST_PER_PAYMENT + " refunds, so this one must be for all that is left.");
        }
        Refund refund = Refund.requested(
                payment,
                request.reference(),
                amount,
                request.restock(),
                request.author().name(),
                account.now);
        boolean onlyRecorded = payment.provider() == null || request.manual();
        if (onlyRecorded) {
            refund.succeedByHand(account.now);
        } else {
            requireProviderTakes(account, amount);
        }
        account.refunds.add(refund);
        record(onlyRecorded ? "order.refunded" : "order.refund_requested", payment, refund, request);
    }

    /** The provider may still carry out a pending one, so only a failed one can be tried again or settled by hand. */
    private void goOn(Account account, Refund refund, RefundRequest request) {
        Payment payment = account.payment;
        if (request.restock() != refund.restock && payment.reason() == null) {
            throw Code.CONFLICT.exception(
                    "The refund was asked for with 'restock': " + refund.restock + ", and has not succeeded yet.");
        }
        boolean underWay = refund.status == Refund.Status.PENDING
                && providers.find(requireNonNull(refund.provider)).isPresent();
        if (request.manual() && underWay) {
            throw Code.CONFLICT.exception(
                    "The refund is pending at " + refund.provider + ". Ask again once it has succeeded or failed.");
        }
        if (request.manual()) {
            record("order.refunded", payment, refund, request);
            refund.succeedByHand(account.now);
        } else if (refund.status == Refund.Status.FAILED) {
            requireProviderTakes(account, refund.amount);
            record("order.refund_requested", payment, refund, request);
            refund.retry(request.author().name(), account.now);
        }
    }

    private void withdraw(Account account, @Nullable Refund refund, RefundRequest request) {
        if (refund != null && refund.status == Refund.Status.CANCELLED) {
            return;
        }
        if (refund == null || refund.status != Refund.Status.FAILED) {
            throw Code.CONFLICT.exception("Only a refund that has failed can be withdrawn.");
        }
        if (account.allGoesBack()) {
            throw Code.CONFLICT.exception("All of this payment has to go back, so its refund cannot be withdrawn.");
        }
        record("order.refund_withdrawn", account.payment, refund, request);
        refund.cancel();
    }

    private void requireProviderTakes(Account account, long amount) {
        providers.requireRefund(requireNonNull(account.payment.provider()), amount, account.payment.currency());
        if (account.hasOpenDispute()) {
            throw Code.CONFLICT.exception(
                    "The payment is disputed, so the provider holds its money. Ask again once that is decided.");
        }
    }

    private void restockLater(Order locked, Payment payment, @Nullable Refund known, RefundRequest request) {
        if (payment.reason() != null || request.restock() == locked.restocked()) {
            return;
        }
        if (request.restock()) {
            orders.change(locked, Transition.RESTOCK, null);
            changes.record(request.author(), "order.restocked", locked.id(), payment.reference(), Map.of());
        } else if (known == null || known.restock) {
            throw Code.CONFLICT.exception("The payment was refunded with 'restock': true, which cannot be changed.");
        }
    }

    boolean isPending(String orderId, RefundRequest request) {
        return rows.ofOrders(Literal.list(List.of(orderId))).stream()
                .anyMatch(refund -> refund.paymentReference.equals(request.paymentReference())
                        && refund.reference.equals(request.reference())
                        && refund.status == Refund.Status.PENDING);
    }

    private void record(String action, Payment payment, Refund refund, RefundRequest request) {
        changes.record(
                request.author(),
                action,
                payment.orderId(),
                payment.reference() + ": " + refund.amount + " " + payment.currency(),
                Map.of(
                        "reference",
                        payment.reference(),
                        "amount",
                        refund.amount,
                        "currency",
                        payment.currency(),
                        "restock",
                        payment.reason() == null && refund.restock));
    }

    private static ProblemException notAll() {
        return Code.CONFLICT.exception("'restock' needs all of the payment to go back.");
    }
}
