package io.seckill.stock.sale;

import io.seckill.common.wire.request.Countries;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a sale allows its buyers. Apart from the times to pay, it is fixed from the start on, so that all of them buy by the same rules. */
public record Rules(
        int limitPerBuyer,
        int abandonLimit,
        int paymentSeconds,
        int graceSeconds,
        int tokenSeconds,
        int queueFactor,
        long shippingFee,
        boolean needsAddress,
        @Nullable List<String> countries) {
    static final Rules DEFAULTS = new Rules(1, 3, 900, 30, 120, 10, 0, false, null);

    /** Its winners get their orders unasked, and may be asleep. */
    static final Rules RAFFLE_DEFAULTS = new Rules(1, 3, 86_400, 30, 120, 10, 0, false, null);

    private static final int MOST_COUNTRIES = 300;

    /** These rules, with what the body sets. */
    Rules with(Fields body) {
        return new Rules(
                body.integer("limitPerBuyer", 1, Limits.SALE_UNITS, limitPerBuyer),
                body.integer("abandonLimit", 1, 1_000_000, abandonLimit),
                body.integer("paymentSeconds", 1, Limits.YEAR_SECONDS, paymentSeconds),
                body.integer("graceSeconds", 0, Limits.YEAR_SECONDS, graceSeconds),
                body.integer("tokenSeconds", 1, Limits.YEAR_SECONDS, tokenSeconds),
                body.integer("queueFactor", 1, 2_000_000, queueFactor),
                body.has("shippingFee") ? body.number("shippingFee", 0, Limits.PRICE) : shippingFee,
                body.has("needsAddress") ? body.flag("needsAddress") : needsAddress,
                body.has("countries") ? countriesIn(body) : body.mentions("countries") ? null : countries);
    }

    /** Sorted, so that another order is no change. */
    private static List<String> countriesIn(Fields body) {
        List<String> codes = body.texts("countries", MOST_COUNTRIES);
        for (String code : codes) {
            if (!Countries.isCode(code)) {
                throw body.invalid(
                        "countries",
                        "must be ISO 3166 codes of two capitals, such as DE, and entry " + (codes.indexOf(code) + 1)
                                + " is none");
            }
        }
        return codes.stream().distinct().sorted().toList();
    }

    /** As {@link SaleMapper} stores them. */
    public @Nullable String countryCodes() {
        return countries == null ? null : String.join(",", countries);
    }

    public boolean equalsApartFromTimesToPay(Rules other) {
        return equals(new Rules(
                other.limitPerBuyer,
                other.abandonLimit,
                paymentSeconds,
                graceSeconds,
                other.tokenSeconds,
                other.queueFactor,
                other.shippingFee,
                other.needsAddress,
                other.countries));
    }
}
