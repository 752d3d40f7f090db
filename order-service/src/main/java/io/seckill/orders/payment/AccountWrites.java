package io.seckill.orders.payment;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Stores the changes to some accounts. What a void needs for each of its payments is written in one statement for all. */
final class AccountWrites {
    private record Was(List<?> columns, int version, Refund.Status status) {}

    private final List<Movement> newMovements = new ArrayList<>();
    private final List<Refund> newRefunds = new ArrayList<>();
    private final List<Payment> changed = new ArrayList<>();
    /** The orders whose refunds have a change that a restore must not forget. */
    private final List<String> noted = new ArrayList<>();

    private final Books books;

    AccountWrites(Books books) {
        this.books = books;
    }

    void change(Account account, Consumer<Account> change, List<Movement> moved, @Nullable Order locked) {
        Map<String, Was> refundsBefore = account.refunds.stream()
                .collect(Collectors.toMap(
                        refund -> refund.reference,
                        refund -> new Was(refund.columns(), refund.version, refund.status)));
        List<Dispute> disputesBefore = List.copyOf(account.disputes);
        long refundedBefore = account.refunded();

        change.accept(account);
        account.balance();

        Payment after = account.settled();
        List<EventType> events = new ArrayList<>();
        if (after.outcome() == Payment.Outcome.APPLIED && after.refunded() > refundedBefore) {
            events.add(EventType.PARTLY_REFUNDED);
        }
        if (storeRefunds(account, refundsBefore)) {
            events.add(EventType.REFUND_FAILED);
        }
        if (!account.disputes.equals(disputesBefore)) {
            account.disputes.forEach(books.rows()::storeIfNewer);
            books.journal().wrote(BooksMapper.DISPUTES, account.payment.orderId());
            events.add(EventType.DISPUTED);
        }
        newMovements.addAll(Movements.missing(account, moved));
        if (!after.equals(account.payment)) {
            changed.add(after);
        }
        if (locked != null) {
            followInOrder(locked, account, after);
            events.forEach(type -> books.orders().announce(locked, type, after.reference()));
        }
    }

    /** True if one has failed. */
    private boolean storeRefunds(Account account, Map<String, Was> before) {
        boolean lasting = false;
        boolean failed = false;
        for (Refund refund : account.refunds) {
            Was was = before.get(refund.reference);
            if (was == null) {
                newRefunds.add(refund);
            } else if (!was.columns().equals(refund.columns())) {
                books.refunds().update(refund);
            }
            lasting |= was == null || was.version() != refund.version;
            failed |= refund.status == Refund.Status.FAILED && (was == null || was.status() != Refund.Status.FAILED);
        }
        if (lasting) {
            noted.add(account.payment.orderId());
        }
        return failed;
    }

    /** A refunded order stays so, even if its money comes back. */
    private void followInOrder(Order locked, Account account, Payment after) {
        if (after.paidItsOrder() && after.refunded() != locked.refunded()) {
            books.orders().setRefunded(locked, after.refunded());
        }
        if (after.reason() != null
                || after.outcome() != Payment.Outcome.REFUNDED
                || account.payment.outcome() == Payment.Outcome.REFUNDED) {
            return;
        }
        boolean restock = account.refunds.stream().anyMatch(refund -> refund.restock);
        if (locked.status() == OrderStatus.PAID) {
            books.orders()
                    .change(locked, restock ? Transition.REFUND_AND_RESTOCK : Transition.REFUND, after.reference());
        } else if (restock && !locked.restocked()) {
            books.orders().change(locked, Transition.RESTOCK, null);
        }
    }

    void flush() {
        if (!newRefunds.isEmpty()) {
            books.refunds().insertUnlessKnown(Literal.rows(newRefunds, Refund::columns));
        }
        if (!newMovements.isEmpty()) {
            books.rows().insertUnlessKnown(Literal.records(newMovements, BooksMapper.MOVEMENT));
        }
        if (!changed.isEmpty()) {
            books.payments().update(Literal.records(changed, "seq, " + PaymentMapper.COLUMNS));
        }
        books.journal().wroteAll(RefundMapper.TABLE, noted, orderId -> orderId);
        books.journal().wroteAll(BooksMapper.MOVEMENTS, newMovements, Movement::orderId);
    }
}
