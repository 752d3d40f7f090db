package io.seckill.orders.provider;

import com.wechat.pay.java.core.util.PemUtil;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.request.Ids;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.time.Clock;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/** The settings of one provider, each of which begins with {@code SECKILL_} and its name. */
record ProviderSettings(Environment all, String provider, Clock clock) {
    static final int CONNECT_MILLIS = 3_000;
    static final int READ_MILLIS = 10_000;

    private static final String ADDRESS = "https?://[A-Za-z0-9.-]+(:\\d+)?";

    boolean hasAny(String... names) {
        return Arrays.stream(names).anyMatch(name -> !optional(name, "").isEmpty());
    }

    String optional(String name, String fallback) {
        String value = all.getProperty(variable(name), "").strip();
        return value.isEmpty() ? fallback : value;
    }

    /** {@code shape} finishes the sentence "It must be". The value is never quoted, since it may be a secret. */
    String required(String name, String pattern, String shape) {
        return checked(variable(name), optional(name, ""), pattern, shape);
    }

    String apiUrl(String fallback) {
        return address(variable("API_URL"), optional("API_URL", fallback));
    }

    Pace pace(int usualRate) {
        return new Pace(
                provider,
                Integer.parseInt(checked(
                        variable("RATE"),
                        optional("RATE", Integer.toString(usualRate)),
                        "[1-9]\\d{0,3}",
                        "a whole number from 1 to 9999")),
                clock);
    }

    PrivateKey privateKey() {
        return key("PRIVATE_KEY", "an RSA key in PKCS #8", PemUtil::loadPrivateKeyFromString);
    }

    PublicKey publicKey() {
        return key("PUBLIC_KEY", "the provider's RSA public key", PemUtil::loadPublicKeyFromString);
    }

    private <T> T key(String name, String kind, Function<String, T> reader) {
        String shape = kind + ", as PEM or bare Base64";
        String text = required(name, "(?s).+", shape);
        try {
            return reader.apply(text);
        } catch (IllegalArgumentException e) {
            throw new SettingException(variable(name) + " must be " + shape + ".");
        }
    }

    String noticeUrl() {
        return publicUrl() + "/api/v1/payments/" + provider + "/notifications";
    }

    /** From an order's id to where its buyer is sent back. */
    UnaryOperator<String> returnUrl() {
        String storefront = publicUrl() + "/?sale={saleId}";
        String own = all.getProperty("SECKILL_PAYMENTS_RETURN_URL", "").strip();
        String pattern = own.isEmpty()
                ? storefront
                : checked(
                        "SECKILL_PAYMENTS_RETURN_URL",
                        own,
                        ADDRESS + "([/?][!-~]*)?",
                        "an http:// or https:// address");
        return orderId -> pattern.replace("{saleId}", Ids.saleOf(orderId)).replace("{orderId}", orderId);
    }

    private String publicUrl() {
        return address(
                "SECKILL_PUBLIC_URL", all.getProperty("SECKILL_PUBLIC_URL", "").strip());
    }

    private String address(String variable, String value) {
        return StringUtils.trimTrailingCharacter(
                checked(variable, value, ADDRESS + "(/[\\w./~%-]*)?", "an http:// or https:// address without a query"),
                '/');
    }

    private String checked(String variable, String value, String pattern, String shape) {
        if (!value.matches(pattern)) {
            throw new SettingException(
                    variable + (value.isEmpty() ? " is not set, and " + provider + " needs it. It" : "") + " must be "
                            + shape + ".");
        }
        return value;
    }

    private String variable(String name) {
        return "SECKILL_" + provider.toUpperCase(Locale.ROOT) + "_" + name;
    }
}
