package io.seckill.common.wire.request;

import java.util.Locale;
import java.util.Set;

/** The two-letter codes of ISO 3166, in capitals. */
public final class Countries {
    /** The standard has not assigned it, but carriers and browsers use it. */
    private static final String KOSOVO = "XK";

    private static final Set<String> ASSIGNED = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);

    private Countries() {}

    public static boolean isCode(String code) {
        return ASSIGNED.contains(code) || code.equals(KOSOVO);
    }
}
