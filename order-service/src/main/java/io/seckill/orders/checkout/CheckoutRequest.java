package io.seckill.orders.checkout;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Fields;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.provider.Providers;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /api/v1/orders/{id}/checkout}, and who pays, as far as the provider asks that. */
record CheckoutRequest(
        String provider, Provider.Device device, @Nullable String payer) {
    static CheckoutRequest parse(Call call, Providers providers) {
        Fields fields = Fields.parse(call.bodyBytes()).only("provider", "device");
        Provider provider = providers
                .find(fields.text("provider", 64))
                .orElseThrow(() -> fields.invalid(
                        "provider",
                        "must be one that this shop has set up: "
                                + (providers.names().isEmpty()
                                        ? "it has none"
                                        : String.join(", ", providers.names()))));
        Provider.Device device = Provider.Device.valueOf(
                fields.choice("device", "DESKTOP", "DESKTOP", "PHONE", "WECHAT", "MINI_PROGRAM"));
        String objection = provider.objection(device);
        if (objection != null) {
            throw fields.invalid("device", objection);
        }
        String payer = provider.needsOpenId(device)
                ? openIdOf(call)
                : device == Provider.Device.PHONE ? call.payerAddress() : null;
        return new CheckoutRequest(provider.name(), device, payer);
    }

    private static String openIdOf(Call call) {
        String openId = call.buyer().readClaims().path("openid").stringValue("");
        if (!openId.matches("[!-~]{1,128}")) {
            throw Code.INVALID_REQUEST
                    .problem("Inside WeChat, the buyer's token needs the claim 'openid', of up to 128 characters.")
                    .with("claim", "openid")
                    .exception();
        }
        return openId;
    }
}
