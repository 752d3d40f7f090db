package io.seckill.orders.provider;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Stripe's decimals are not those of ISO 4217: it takes ISK and UGX times 100, and MGA in whole units. */
final class StripeAmounts {
    private static final Set<String> NO_DECIMALS = Set.of(
            "BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF");
    private static final Set<String> THREE_DECIMALS = Set.of("BHD", "JOD", "KWD", "OMR", "TND");

    /** Stripe's least charges in major units, each with its currencies. In any other it goes by the day's rate. */
    private static final Map<String, String> LEAST = Map.of(
            "0.30", "GBP",
            "0.50", "ARS AUD BRL CAD CHF COP EUR IDR ILS INR NZD PHP RUB SGD USD ZAR",
            "2", "AED MYR PLN RON",
            "2.50", "DKK",
            "3", "NOK SEK",
            "4", "HKD",
            "10", "MXN THB",
            "15", "CZK",
            "50", "JPY KRW",
            "175", "HUF");

    private StripeAmounts() {}

    /** The least that Stripe takes, if this amount is below it. */
    static Optional<String> leastAbove(long amount, String currency) {
        return LEAST.entrySet().stream()
                .filter(least -> least.getValue().contains(currency)
                        && major(amount, currency).compareTo(new BigDecimal(least.getKey())) < 0)
                .map(least -> least.getKey() + " " + currency)
                .findFirst();
    }

    /** Even with three decimals, the last must be 0. */
    static boolean canBeSent(long amount, String currency) {
        return major(amount, currency).stripTrailingZeros().scale() <= Math.min(2, decimals(currency));
    }

    static long toStripe(long amount, String currency) {
        return major(amount, currency).movePointRight(decimals(currency)).longValueExact();
    }

    static long fromStripe(long amount, String currency) {
        return BigDecimal.valueOf(amount, decimals(currency))
                .movePointRight(Currency.getInstance(currency).getDefaultFractionDigits())
                .longValueExact();
    }

    private static BigDecimal major(long amount, String currency) {
        return BigDecimal.valueOf(amount, Currency.getInstance(currency).getDefaultFractionDigits());
    }

    private static int decimals(String currency) {
        return NO_DECIMALS.contains(currency) ? 0 : THREE_DECIMALS.contains(currency) ? 3 : 2;
    }
}
