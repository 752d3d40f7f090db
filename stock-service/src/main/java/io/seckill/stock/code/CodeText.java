package io.seckill.stock.code;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.RandomStringUtils;

/** How codes are written and compared. */
final class CodeText {
    static final int MOST_CHARS = 64;

    private static final Pattern IGNORED = Pattern.compile("[\\p{Z}\\p{Pd}\\p{Cf}\\s\\u2212]");
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_]{4," + MOST_CHARS + "}");

    /** None that is easily taken for another. Twelve of them come to 59 bits. */
    private static final String LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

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
        String code = RandomStringUtils.secure().next(12, LETTERS);
        return String.join("-", code.substring(0, 4), code.substring(4, 8), code.substring(8));
    }
}
