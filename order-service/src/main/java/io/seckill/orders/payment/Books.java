package io.seckill.orders.payment;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.Orders;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The one way to change a payment once it is stored. It reads an {@link Account} under its order's row lock, lets the
 * caller change it, and stores what follows: the payment's figures, the movements, the order's status and the events.
 */
@Component
public record Books(
        PaymentMapper payments,
        RefundMapper refunds,
        BooksMapper rows,
        Orders orders,
        Clock clock,
        Journal journal,
        TransactionTemplate transaction) {
    private static final int RECOVERY_PAGE = 1_000;

    /** Empty unless this provider has taken such a payment. */
    public Optional<Account> read(String provider, String paymentReference) {
        return payments.find(paymentReference)
                .filter(payment -> provider.equals(payment.provider()))
                .map(payment -> accountsOf(List.of(payment)).get(0));
    }

    public <T> T change(Account seen, Function<Account, T> change) {
        return change(seen.payment, change);
    }

    <T> T change(Payment seen, Function<Account, T> change) {
        return transaction.execute(status -> {
            Map<String, Order> locked = orders.stored(List.of(seen.orderId()));
            locked.replaceAll((id, order) -> orders.lock(order));
            List<T> result = new ArrayList<>();
            changeAll(List.of(payments.lock(seen.reference())), locked, account -> result.add(change.apply(account)));
            return result.get(0);
        });
    }

    /** For payments whose orders are locked. Only a restore can leave one without an order. */
    void changeAll(List<Payment> some, Map<String, Order> locked, Consumer<Account> change) {
        Map<String, List<Movement>> moved =
                rows.movementsOf(orderIds(some)).stream().collect(Collectors.groupingBy(Movement::paymentReference));
        AccountWrites writes = new AccountWrites(this);
        for (Account account : accountsOf(some)) {
            writes.change(
                    account,
                    change,
                    moved.getOrDefault(account.payment.reference(), List.of()),
                    locked.get(account.payment.orderId()));
        }
        writes.flush();
    }

    /** Kafka may have had a refund without its event, or a payment that is owed without its refund. */
    public void finishRecovery() {
        transaction.executeWithoutResult(status -> {
            refunds.insertThoseWithoutRows();
            for (List<Payment> page = payments.changedSinceStored(0, RECOVERY_PAGE);
                    !page.isEmpty();
                    page = payments.changedSinceStored(page.get(page.size() - 1).seq(), RECOVERY_PAGE)) {
                changeAll(
                        page, orders.stored(page.stream().map(Payment::orderId).toList()), account -> {});
            }
        });
    }

    private List<Account> accountsOf(List<Payment> some) {
        Literal orderIds = orderIds(some);
        Map<String, List<Refund>> refunded =
                refunds.ofOrders(orderIds).stream().collect(Collectors.groupingBy(refund -> refund.paymentReference));
        Map<String, List<Dispute>> disputed =
                rows.disputesOf(orderIds).stream().collect(Collectors.groupingBy(Dispute::paymentReference));
        Instant now = clock.instant();
        return some.stream()
                .map(payment -> new Account(
                        payment,
                        refunded.getOrDefault(payment.reference(), List.of()),
                        disputed.getOrDefault(payment.reference(), List.of()),
                        now))
                .toList();
    }

    private static Literal orderIds(List<Payment> some) {
        return Literal.list(some.stream().map(Payment::orderId).toList());
    }
}
