package io.seckill.orders.checkout;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.Orders;
import io.seckill.orders.provider.BriefWait;
import io.seckill.orders.provider.Providers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A request only stores its checkout. The provider is called in the background, in the order of asking. */
@RestController
record CheckoutController(
        Orders orders,
        Checkouts checkouts,
        CheckoutMapper rows,
        Descriptions descriptions,
        Providers providers,
        BriefWait briefly,
        Feed feed,
        TransactionTemplate transaction) {
    /** An order is kept from expiring only once its checkout is stored, so that must be far quicker than any provider. */
    @PostMapping("/internal/v1/checkouts")
    List<CallAnswer> checkOut(@RequestBody List<Call> calls, @RequestParam(defaultValue = "false") boolean alone) {
        OrderBatch<CheckoutRequest> batch =
                new OrderBatch<>(orders, calls, alone, call -> CheckoutRequest.parse(call, providers));
        Map<String, List<Checkout>> stored =
                checkouts.of(batch.read().stream().map(Order::id).toList());
        Map<String, String> described = new HashMap<>();
        WaitingCheckouts before = new WaitingCheckouts(rows, providers);
        batch.answer((call, request, order) -> {
            Orders.requireVerdict(order);
            Optional<Checkout> current = checkouts.current(order, request, stored);
            providers.require(request.provider(), order.amountDue(), order.currency());
            if (current.isEmpty()) {
                // Before the lock, since it may ask seckill-service.
                described.put(order.id(), descriptions.of(order));
            }
            return current.map(checkout -> answer(checkout, before, alone)).orElse(null);
        });
        Map<String, Checkout> made = new HashMap<>();
        batch.change(transaction, () -> made.putAll(checkouts.create(batch, described)));
        WaitingCheckouts after = new WaitingCheckouts(rows, providers);
        batch.answer((call, request, order) -> {
            Checkout checkout = requireNonNull(made.get(order.id()));
            // Alone, the next one can wait for its link.
            return !alone && after.isNext(checkout) ? null : answer(checkout, after, alone);
        });
        return feed.onceAllPublished(batch.answers());
    }

    private CheckoutAnswer answer(Checkout checkout, WaitingCheckouts waiting, boolean alone) {
        return CheckoutAnswer.of(alone && waiting.isNext(checkout) ? afterAMoment(checkout) : checkout, waiting);
    }

    private Checkout afterAMoment(Checkout next) {
        Supplier<Checkout> now = () -> rows.numbered(next.number()).orElse(next);
        briefly.until(() -> now.get().status() != Checkout.Status.NEW);
        return now.get();
    }

    /** For the check before a sale's start. For each amount, why no provider takes it; empty if one does. */
    @GetMapping("/internal/v1/payment-objections")
    List<String> objections(@RequestParam String currency, @RequestParam List<Long> amounts) {
        return amounts.stream()
                .map(amount -> String.join(" ", providers.objections(amount, currency)))
                .toList();
    }

    /** For the gateway's settings. */
    @GetMapping("/internal/v1/payment-providers")
    List<String> providerNames() {
        return providers.names();
    }
}
