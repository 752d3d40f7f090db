package io.seckill.stock.file;

import io.seckill.common.wire.request.Fields;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Currency;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What people write for a currency. One of these serves one file. */
final class CurrencySigns {
    private static final Map<String, String> OF_ONE_CURRENCY =
            Map.of("€", "EUR", "£", "GBP", "元", "CNY", "RMB", "CNY", "人民币", "CNY", "円", "JPY");

    private final Map<String, Set<String>> byCurrency = new HashMap<>();

    /** The currency that a sign or a code names by itself. Neither $ nor ¥ does. */
    static Optional<String> named(String sign) {
        String code = plain(sign);
        return Fields.isCurrency(code) ? Optional.of(code) : Optional.ofNullable(OF_ONE_CURRENCY.get(code));
    }

    boolean fits(String sign, String currency) {
        return named(sign).filter(currency::equals).isPresent()
                || byCurrency.computeIfAbsent(currency, CurrencySigns::signsOf).contains(plain(sign));
    }

    /** As the countries that have it write it, and as it is written abroad. */
    private static Set<String> signsOf(String code) {
        Currency currency = Currency.getInstance(code);
        Stream<Locale> atHome = Arrays.stream(Locale.getAvailableLocales())
                .filter(locale -> locale.getCountry().length() == 2
                        && Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2)
                                .contains(locale.getCountry()))
                .filter(locale -> currency.equals(Currency.getInstance(locale)));
        return Stream.concat(Stream.of(Locale.US, Locale.CHINA), atHome)
                .map(currency::getSymbol)
                .map(CurrencySigns::plain)
                .collect(Collectors.toSet());
    }

    private static String plain(String sign) {
        return Normalizer.normalize(Faults.shorten(sign), Normalizer.Form.NFKC)
                .replace(".", "")
                .toUpperCase(Locale.ROOT);
    }
}
