package io.seckill.orders.checkout;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.request.Fields;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.provider.Providers;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /api/v1/orders/{id}/checkout}, and the address that the gateway got it from. */
record CheckoutRequest(
        String provider, Provider.Device device, @Nullable String payerAddress) {
    static CheckoutRequest parse(Call call, Providers providers) {
        Fields fields = Fields.parse(call.bodyBytes()).only("provider", "device");
        String provider = fields.text("provider", 64);
        if (providers.find(provider).isEmpty()) {
            throw fields.invalid(
                    "provider",
                    "must be one that this shop has set up: "
                            + (providers.names().isEmpty() ? "it has none" : String.join(", ", providers.names())));
        }
        Provider.Device device = Provider.Device.valueOf(fields.choice("device", "DESKTOP", "DESKTOP", "PHONE"));
        return new CheckoutRequest(provider, device, device == Provider.Device.PHONE ? call.payerAddress() : null);
    }
}
