package io.seckill.orders.provider;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The providers that the shop has set up. One with only some of its settings stops the start. */
@Component
public class Providers {
    private final Map<String, Provider> byName = new LinkedHashMap<>();

    Providers(Environment environment, Clock clock) {
        // The SDK of a provider that is not used is never loaded.
        ProviderSettings stripe = new ProviderSettings(environment, "stripe", clock);
        if (stripe.hasAny("SECRET_KEY", "WEBHOOK_SECRET")) {
            byName.put(stripe.provider(), new Stripe(stripe));
        }
        ProviderSettings alipay = new ProviderSettings(environment, "alipay", clock);
        if (alipay.hasAny("APP_ID", "PRIVATE_KEY", "PUBLIC_KEY")) {
            byName.put(alipay.provider(), new Alipay(alipay));
        }
        ProviderSettings wechat = new ProviderSettings(environment, "wechat", clock);
        if (wechat.hasAny("MERCHANT_ID", "PRIVATE_KEY", "API_V3_KEY")) {
            byName.put(wechat.provider(), new WeChatPay(wechat));
        }
    }

    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    public List<Provider> all() {
        return List.copyOf(byName.values());
    }

    public Optional<Provider> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Throws a 409 unless the provider is set up and can take this amount. */
    public void require(String name, long amount, String currency) {
        require(name, provider -> provider.objection(amount, currency));
    }

    /** The same for paying it back. */
    public void requireRefund(String name, long amount, String currency) {
        require(name, provider -> provider.books().objection(amount, currency));
    }

    private void require(String name, Function<Provider, @Nullable String> objectionOf) {
        String objection = objectionOf.apply(
                find(name).orElseThrow(() -> Code.CONFLICT.exception("The provider " + name + " is not set up.")));
        if (objection != null) {
            throw Code.CONFLICT.problem(objection).with("provider", name).exception();
        }
    }

    /** Why nobody could pay this amount. Empty if a provider takes it, or if none is set up. */
    public List<String> objections(long amount, String currency) {
        List<String> objections = byName.values().stream()
                .flatMap(provider -> Stream.ofNullable(provider.objection(amount, currency)))
                .toList();
        return objections.size() == byName.size() ? objections : List.of();
    }

    static ProblemException wrongSignature() {
        return Code.INVALID_REQUEST.exception("The notice does not have the provider's signature.");
    }
}
