package io.seckill.stock.code;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How codes are written and compared. */
final class CodeText {
    static final int MOST_CHARS = 64;

    private static final Pattern IGNORED = Pattern.compile("[\\p{Z}\\p{Pd}\\p{Cf}\\s\\u2212]");
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_]{4," + MOST_CHARS + "}");

    /** None that is easily taken for another. Twelve of them come to 59 bits. */
    private static final String LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    private static final int GROUPS = 3;
    private static final int GROUP_LETTERS = 4;
    private static final SecureRandom RANDOM = new SecureRandom();

    private CodeText() {}

    /** In capitals, without blanks and hyphens. A Chinese keyboard's full-width letters are the usual ones. */
    static String plain(String typed) {
        return IGNORED.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("")
                .toUpperCase(Locale.ROOT);
    }

    static boolean isWellFormed(String typed) {
        return PLAIN.matcher(plain(typed)).matches();
    }

    /** The text, with the code hidden in any spelling that would be taken for it. */
    static String hiddenIn(String text, String code) {
        String anySpelling = plain(code)
                .codePoints()
                .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                .collect(Collectors.joining(IGNORED.pattern() + "*"));
        return Pattern.compile(anySpelling, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher(text.replace(code, "[…]"))
                .replaceAll("[…]");
    }

    static String random() {
        StringBuilder code = new StringBuilder();
        long number = RANDOM.nextLong(
                BigInteger.valueOf(LETTERS.length()).pow(GROUPS * GROUP_LETTERS).longValueExact());
        for (int n = 0; n < GROUPS * GROUP_LETTERS; n++, number /= LETTERS.length()) {
            code.append(n > 0 && n % GROUP_LETTERS == 0 ? "-" : "")
                    .append(LETTERS.charAt((int) (number % LETTERS.length())));
        }
        return code.toString();
    }
}
