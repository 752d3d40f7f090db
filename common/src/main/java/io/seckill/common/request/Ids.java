package io.seckill.common.request;

import io.seckill.common.problem.Code;
import java.util.List;
import java.util.regex.Pattern;

/** The shapes of ids. All of them are compared byte for byte. */
public final class Ids {
    public static final String NAME_RULE =
            "1 to 64 letters, digits, '.', '_' or '-', starting with a letter or a digit";
    public static final int ORDER_HASH_CHARS = 24;

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");
    private static final Pattern KEY = Pattern.compile("[ -~]{1,128}");
    private static final Pattern ORDER = Pattern.compile(NAME.pattern() + "_[0-9a-f]{" + ORDER_HASH_CHARS + "}");

    private Ids() {}

    /** A sale's id or a SKU. */
    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    public static boolean isIdempotencyKey(String text) {
        return KEY.matcher(text).matches();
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

    public static boolean isOrderId(String text) {
        return ORDER.matcher(text).matches();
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
        return text.codePoints().noneMatch(c -> c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
    }
}
