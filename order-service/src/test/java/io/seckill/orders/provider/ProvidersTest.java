package io.seckill.orders.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.plumbing.startup.SettingException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.time.Clock;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;

/** What needs no provider. The system tests have each against a stand-in. */
class ProvidersTest {
    private static final Map<String, String> STRIPE = Map.of(
            "SECKILL_PUBLIC_URL",
            "https://sale.example.com/",
            "SECKILL_STRIPE_SECRET_KEY",
            "sk_test_1",
            "SECKILL_STRIPE_WEBHOOK_SECRET",
            "whsec_1");

    @Test
    void twoKeysAndAnAddressSetStripeUp() {
        assertThat(providers(Map.of()).names()).isEmpty();
        assertThat(providers(STRIPE).names()).containsExactly("stripe");
    }

    @ParameterizedTest
    @CsvSource({
        "SECKILL_PUBLIC_URL, ''",
        "SECKILL_PUBLIC_URL, sale.example.com",
        "SECKILL_STRIPE_SECRET_KEY, pk_test_public",
        "SECKILL_STRIPE_WEBHOOK_SECRET, ''",
        "SECKILL_STRIPE_RATE, 0",
        "SECKILL_STRIPE_PAYMENT_METHODS, cards",
        "SECKILL_PAYMENTS_RETURN_URL, javascript:go"
    })
    void aWrongSettingIsNamedAndNotQuoted(String name, String value) {
        Map<String, String> settings = new HashMap<>(STRIPE);
        settings.put(name, value);

        assertThatThrownBy(() -> providers(settings))
                .isInstanceOf(SettingException.class)
                .hasMessageStartingWith(name)
                .hasMessageNotContaining("pk_test");
    }

    @Test
    void alipayRefusesTheAppsOwnPublicKeyAndLeavesTheJvmsCertificateRulesAlone() throws GeneralSecurityException {
        KeyPair app = KeyPairGenerator.getInstance("RSA").generateKeyPair();
        Map<String, String> settings = new HashMap<>(Map.of(
                "SECKILL_PUBLIC_URL",
                "https://sale.example.com",
                "SECKILL_ALIPAY_APP_ID",
                "2021000000000001",
                "SECKILL_ALIPAY_PRIVATE_KEY",
                Base64.getEncoder().encodeToString(app.getPrivate().getEncoded()),
                "SECKILL_ALIPAY_PUBLIC_KEY",
                Base64.getEncoder().encodeToString(app.getPublic().getEncoded())));

        assertThatThrownBy(() -> providers(settings)).hasMessageContaining("the app's own public key");
        assertThat(Security.getProperty("jdk.certpath.disabledAlgorithms")).contains("MD5");

        settings.put("SECKILL_ALIPAY_PRIVATE_KEY", "bm90IGEga2V5");
        assertThatThrownBy(() -> providers(settings)).hasMessageStartingWith("SECKILL_ALIPAY_PRIVATE_KEY must be");
    }

    @ParameterizedTest
    @CsvSource({
        "USD, 1344, 1344",
        "JPY, 500, 500",
        "ISK, 5, 500",
        "UGX, 5, 500",
        "HUF, 1045, 1045",
        "MGA, 500, 5",
        "KWD, 5120, 5120",
        "IQD, 5120, 512"
    })
    void stripeGetsEachCurrencyInItsOwnUnit(String currency, long ours, long stripes) {
        assertThat(StripeAmounts.canBeSent(ours, currency)).isTrue();
        assertThat(StripeAmounts.toStripe(ours, currency)).isEqualTo(stripes);
        assertThat(StripeAmounts.fromStripe(stripes, currency)).isEqualTo(ours);
    }

    @ParameterizedTest
    @CsvSource({"KWD, 5124", "MGA, 550", "IQD, 1"})
    void anAmountIsNeverRounded(String currency, long amount) {
        assertThatThrownBy(() -> providers(STRIPE).require("stripe", amount, currency))
                .hasMessageContaining("decimals");
    }

    @ParameterizedTest
    @CsvSource({"USD, 50, 0.50 USD", "GBP, 30, 0.30 GBP", "JPY, 50, 50 JPY", "HUF, 17500, 175 HUF"})
    void stripeHasALeastChargeAndNoLeastRefund(String currency, long least, String named) {
        assertThat(providers(STRIPE).objections(least, currency)).isEmpty();
        assertThat(providers(STRIPE).objections(least - 1, currency))
                .containsExactly("Stripe takes no less than " + named + ".");
        providers(STRIPE).requireRefund("stripe", 1, currency);
    }

    @Test
    void noSecondHasMoreCallsThanTheRate() {
        Pace pace = new Pace("stripe", 3, Clock.systemUTC());

        List<Long> times =
                Stream.generate(() -> pace.call(System::nanoTime)).limit(7).toList();

        assertThat(IntStream.range(3, 7).mapToObj(n -> times.get(n) - times.get(n - 3)))
                .allMatch(nanos -> nanos >= TimeUnit.SECONDS.toNanos(1));
    }

    private static Providers providers(Map<String, String> settings) {
        MockEnvironment environment = new MockEnvironment();
        settings.forEach(environment::setProperty);
        return new Providers(environment, Clock.systemUTC());
    }
}
