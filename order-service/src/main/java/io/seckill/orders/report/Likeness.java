package io.seckill.orders.report;

import static java.util.Objects.requireNonNullElse;

import io.seckill.orders.address.Address;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** What is left of an address or a phone number once the ways of writing it are taken away. */
final class Likeness {
    private static final int LEAST_PHONE_DIGITS = 7;

    private Likeness() {}

    /** Without the name, which costs a reseller nothing to change. */
    static String ofAddress(Address address) {
        String place = requireNonNullElse(address.postalCode(), requireNonNullElse(address.city(), ""));
        return address.country()
                + plain(place).replace(" ", "")
                + '/'
                + plain(address.line1() + ' ' + requireNonNullElse(address.line2(), ""));
    }

    /** Its last digits, which are the same with and without a country's code or a leading 0. Null if it is no number. */
    static @Nullable String ofPhone(Address address) {
        StringBuilder digits = new StringBuilder();
        for (char c : requireNonNullElse(address.phone(), "").toCharArray()) {
            if (Character.isDigit(c)) {
                digits.append(Character.forDigit(Character.digit(c, 10), 10));
            }
        }
        int counted = address.country().equals("CN") ? 11 : 9;
        return digits.length() < LEAST_PHONE_DIGITS ? null : digits.substring(Math.max(0, digits.length() - counted));
    }

    /** Letters and digits in one case and width. Two numbers stay apart, since flat 1-23 is not flat 12-3. */
    private static String plain(String text) {
        StringBuilder kept = new StringBuilder(text.length());
        boolean afterDigit = false;
        boolean apart = false;
        for (char c : Normalizer.normalize(text, Normalizer.Form.NFKD).toCharArray()) {
            boolean counts = Character.isLetterOrDigit(c) || Character.isSurrogate(c);
            if (counts) {
                if (apart && afterDigit && Character.isDigit(c)) {
                    kept.append(' ');
                }
                kept.append(Character.toLowerCase(c));
                afterDigit = Character.isDigit(c);
            }
            apart = !counts;
        }
        return kept.toString();
    }
}
