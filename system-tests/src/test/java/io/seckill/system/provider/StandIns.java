package io.seckill.system.provider;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The three providers. As an extension, it fails a test in which one of them had a call to complain of. */
public final class StandIns implements AfterEachCallback {
    public static final StripeStandIn STRIPE = new StripeStandIn();
    public static final AlipayStandIn ALIPAY = new AlipayStandIn();
    public static final StandIn WECHAT = new WeChatStandIn();
    public static final List<StandIn> ALL = List.of(STRIPE, ALIPAY, WECHAT);

    /** These settings, and all that order-service needs for the providers but the public address. */
    public static Map<String, String> and(Map<String, String> others) {
        Map<String, String> settings = new HashMap<>(Map.of("SECKILL_PAYMENTS_WAIT_SECONDS", "10"));
        ALL.forEach(provider -> settings.putAll(provider.settings()));
        settings.putAll(others);
        return settings;
    }

    /** Does what a shop does once it has its address. */
    public static void publishAt(String url, Map<String, String> settings) {
        settings.put("SECKILL_PUBLIC_URL", url);
        STRIPE.endpoint = url + "/api/v1/payments/stripe/notifications";
    }

    public static HttpRequest.Builder checkout(Api api, String buyer, String order, StandIn provider) {
        return api.post("/api/v1/orders/" + order + "/checkout", api.token(buyer), "{'provider': '" + provider + "'}");
    }

    /** A checkout's address or QR code. */
    public static String linkOf(Answer checkout) {
        assertThat(checkout.status()).as("%s", checkout.json()).isEqualTo(200);
        return checkout.text(checkout.json().hasNonNull("url") ? "url" : "qrCode");
    }

    public static String link(Api api, String buyer, String order, StandIn provider) {
        return linkOf(api.patiently(() -> checkout(api, buyer, order, provider)));
    }

    public static void checkAndReset() {
        List<String> complaints =
                ALL.stream().flatMap(provider -> provider.complaints.stream()).toList();
        ALL.forEach(StandIn::reset);
        assertThat(complaints).as("what the providers refused").isEmpty();
    }

    @Override
    public void afterEach(ExtensionContext test) {
        checkAndReset();
    }
}
