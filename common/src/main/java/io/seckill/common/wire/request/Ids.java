package io.seckill.common.wire.request;

import io.seckill.common.wire.problem.Code;
import java.util.List;
import java.util.function.IntPredicate;

/** The shapes of ids. All of them are compared byte for byte. */
public final class Ids {
    public static final String NAME_RULE =
            "1 to 64 letters, digits, '.', '_' or '-', starting with a letter or a digit";
    public static final String SKU_RULE =
            "1 to 64 letters, digits, blanks, '.', '_', '-' or '/', starting with a letter or a digit, and not ending in a blank";
    public static final int ORDER_HASH_CHARS = 24;
    public static final int PERSON_BYTES = 16;
    public static final int NETWORK_BYTES = 8;
    public static final int ENTRY_ID_BYTES = 8;

    private Ids() {}

    /** The id of a sale, a campaign or a list. These checks run several times for each purchase, so they use no pattern. */
    public static boolean isName(String text) {
        return isName(text, text.length());
    }

    /** Redis values, tokens and a raffle's entries rely on its having no {@code | : ; ~ ,} and no quote. */
    public static boolean isSku(String text) {
        return text.length() <= 64
                && isName(text, Math.min(1, text.length()))
                && !text.endsWith(" ")
                && all(text, 1, text.length(), c -> isOfAName(c) || c == ' ' || c == '/');
    }

    public static boolean isIdempotencyKey(String text) {
        return !text.isEmpty() && text.length() <= 128 && all(text, 0, text.length(), c -> c >= ' ' && c <= '~');
    }

    /** The one key that a request's {@code Idempotency-Key} headers must come to. */
    public static String idempotencyKey(List<String> headers) {
        if (headers.isEmpty()) {
            throw Code.INVALID_REQUEST.exception(
                    "The Idempotency-Key header is required: choose a key, and send the same one with every retry.");
        }
        if (headers.size() > 1 || !isIdempotencyKey(headers.get(0))) {
            throw Code.INVALID_REQUEST.exception(
                    "The Idempotency-Key header must be sent once, with 1 to 128 printable ASCII characters.");
        }
        return headers.get(0);
    }

    public static boolean isBuyerId(String text) {
        return !text.isEmpty() && text.codePointCount(0, text.length()) <= 128 && isUnicode(text);
    }

    /** The keyed hash that stands for a person. */
    public static boolean isPerson(String text) {
        return text.length() == 2 * PERSON_BYTES && isHex(text, 0);
    }

    /** The keyed hash that stands for a network address in one sale. */
    public static boolean isNetwork(String text) {
        return text.length() == 2 * NETWORK_BYTES && isHex(text, 0);
    }

    public static boolean isEntryId(String text) {
        return text.length() == 2 * ENTRY_ID_BYTES && isHex(text, 0);
    }

    public static boolean isOrderId(String text) {
        int end = text.length() - ORDER_HASH_CHARS - 1;
        return isName(text, end) && text.charAt(end) == '_' && isHex(text, end + 1);
    }

    /** The underscore keeps spreadsheets and JavaScript from taking the id for a number. */
    public static String orderId(String saleId, String hash) {
        return saleId + '_' + hash;
    }

    public static String saleOf(String orderId) {
        return orderId.substring(0, orderId.length() - ORDER_HASH_CHARS - 1);
    }

    /** False for half a surrogate pair, which UTF-8 would turn into '?' and so into somebody else's text. */
    static boolean isUnicode(String text) {
        return all(text, 0, text.length(), c -> c < Character.MIN_SURROGATE)
                || text.codePoints().noneMatch(c -> c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
    }

    private static boolean isName(String text, int end) {
        return end >= 1 && end <= 64 && isLetterOrDigit(text.charAt(0)) && all(text, 1, end, Ids::isOfAName);
    }

    private static boolean isOfAName(int c) {
        return isLetterOrDigit(c) || c == '.' || c == '_' || c == '-';
    }

    private static boolean isHex(String text, int from) {
        return all(text, from, text.length(), c -> (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f'));
    }

    private static boolean isLetterOrDigit(int c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z');
    }

    private static boolean all(String text, int from, int to, IntPredicate allowed) {
        for (int i = from; i < to; i++) {
            if (!allowed.test(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
