package io.seckill.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.seckill.client.api.ApiException;
import io.seckill.client.api.OperatorsApi;
import io.seckill.client.model.Cancellation;
import io.seckill.client.model.OrderDetail;
import io.seckill.client.model.OrderStatus;
import io.seckill.client.model.Payment;
import io.seckill.client.model.PaymentReport;
import io.seckill.client.model.ShopCheckoutRequest;
import java.time.Duration;

/** The steps of a shop's own checkout. Each is repeated through passing failures, for as long as its patience lasts. */
public final class Checkouts {
    public enum Result {
        /** The order is this cart's alone. Take the money. */
        OPEN,
        /** This cart has paid it already. Take no more. */
        PAID,
        /** Another cart, or a provider, has a checkout open on it. */
        BUSY,
        /** It has ended, or was paid another way. */
        OVER,
        /** This buyer has no such order. */
        UNKNOWN
    }

    private final OperatorsApi api;
    private final Duration patience;

    /** The API needs a key with the role {@code shop}. */
    public Checkouts(OperatorsApi api, Duration patience) {
        this.api = api;
        this.patience = patience;
    }

    /** Call it just before you take the money, and again while that lasts. Nothing is opened on another buyer's order. */
    public Result open(String orderId, String buyerId, String cart, Duration time)
            throws ApiException, InterruptedException {
        ShopCheckoutRequest request =
                new ShopCheckoutRequest().reference(cart).seconds(Math.toIntExact(time.toSeconds()));
        try {
            if (!read(orderId).getBuyerId().equals(buyerId)) {
                return Result.UNKNOWN;
            }
            return awaitsPayment(Seckill.patiently(patience, () -> api.openCheckout(orderId, request)))
                    ? Result.OPEN
                    : Result.PAID;
        } catch (ApiException refused) {
            return switch (refused.getCode()) {
                case 404 -> Result.UNKNOWN;
                case 409 -> namesACheckout(refused) ? Result.BUSY : Result.OVER;
                default -> throw refused;
            };
        }
    }

    /** Ship if the outcome is {@code APPLIED}, and otherwise pay it back. If this throws, report it again later. */
    public Payment paid(String orderId, String cart, PaymentReport report) throws ApiException, InterruptedException {
        report.checkout(cart);
        return Seckill.patiently(patience, () -> api.reportPayment(orderId, report));
    }

    /** The cart has taken no money, and will not. The buyer may try again for the rest of their time. */
    public void end(String orderId, String cart) throws ApiException, InterruptedException {
        Seckill.patiently(patience, () -> {
            api.endCheckout(orderId, cart);
            return cart;
        });
    }

    /** Gives the unpaid order's units to other buyers, without counting against this one. */
    public OrderDetail cancel(String orderId, String reason) throws ApiException, InterruptedException {
        return Seckill.patiently(patience, () -> api.cancelAnyOrder(orderId, new Cancellation().reason(reason)));
    }

    private OrderDetail read(String orderId) throws ApiException, InterruptedException {
        return Seckill.patiently(patience, () -> api.getOrder(orderId));
    }

    private boolean namesACheckout(ApiException refused) throws ApiException {
        try {
            return api.getApiClient()
                    .getObjectMapper()
                    .readTree(refused.getResponseBody())
                    .has("checkout");
        } catch (JsonProcessingException notOurs) {
            throw refused;
        }
    }

    private static boolean awaitsPayment(OrderDetail order) {
        return order.getStatus() == OrderStatus.AWAITING_PAYMENT;
    }
}
