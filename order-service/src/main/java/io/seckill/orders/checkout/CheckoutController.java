package io.seckill.orders.checkout;

import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.Orders;
import io.seckill.orders.provider.BriefWait;
import io.seckill.orders.provider.Providers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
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
        Feed feed) {

    @PostMapping("/api/v1/orders/{id}/checkout")
    CheckoutAnswer checkOut(
            @RequestHeader(InternalHeaders.BUYER) String buyer,
            @PathVariable String id,
            @RequestParam String payerAddress,
            @RequestBody(required = false) byte @Nullable [] body) {
        CheckoutRequest request = CheckoutRequest.parse(body, payerAddress, providers);
        Order order = orders.getOwn(id, buyer);
        Orders.requireVerdict(order);
        Optional<Checkout> current = checkouts.current(order, request);
        providers.require(request.provider(), order.amountDue(), order.currency());
        Checkout checkout =
                current.orElseGet(() -> checkouts.create(new Checkouts.Wanted(order, request, descriptions.of(order))));
        WaitingCheckouts waiting = new WaitingCheckouts(rows, providers);
        return feed.oncePublished(
                CheckoutAnswer.of(waiting.isNext(checkout) ? afterAMoment(checkout) : checkout, waiting));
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
