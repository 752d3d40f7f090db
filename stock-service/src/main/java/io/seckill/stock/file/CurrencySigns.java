package io.seckill.stock.file;

import io.seckill.common.wire.request.Fields;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What people write for a currency. */
final class CurrencySigns {
    private static final Map<String, String> OF_ONE_CURRENCY =
            Map.of("€", "EUR", "£", "GBP", "RMB", "CNY", "人民币", "CNY", "円", "JPY");
    private static final Set<String> WRITTEN_AS_YUAN = Set.of("CNY", "TWD", "HKD", "MOP");
    private static final Map<String, Set<String>> SYMBOLS = new ConcurrentHashMap<>();

    private CurrencySigns() {}

    /** The currency that a sign or a code names by itself. None of $, ¥ and 元 does. */
    static Optional<String> named(String sign) {
        String code = plain(sign);
        return Fields.isCurrency(code) ? Optional.of(code) : Optional.ofNullable(OF_ONE_CURRENCY.get(code));
    }

    /** No sign at all fits any currency. */
    static boolean fits(String sign, String currency) {
        return sign.isEmpty()
                || named(sign).filter(currency::equals).isPresent()
                || (sign.equals("元") && WRITTEN_AS_YUAN.contains(currency))
                || SYMBOLS.computeIfAbsent(currency, CurrencySigns::symbolsOf).contains(plain(sign));
    }

    /** As the countries that have it write it, and as it is written abroad. */
    private static Set<String> symbolsOf(String code) {
        Currency currency = Currency.getInstance(code);
        Set<String> countries = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);
        Stream<Locale> atHome = Arrays.stream(Locale.getAvailableLocales())
                .filter(locale ->
                        countries.contains(locale.getCountry()) && currency.equals(Currency.getInstance(locale)));
        return Stream.concat(Stream.of(Locale.US, Locale.CHINA), atHome)
                .map(locale -> plain(currency.getSymbol(locale)))
                .collect(Collectors.toSet());
    }

    private static String plain(String sign) {
        return Normalizer.normalize(Faults.shorten(sign), Normalizer.Form.NFKC)
                .replace(".", "")
                .toUpperCase(Locale.ROOT);
    }
}
