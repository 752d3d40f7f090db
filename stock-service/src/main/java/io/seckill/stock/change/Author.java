package io.seckill.stock.change;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Parameters;
import org.jspecify.annotations.Nullable;

/** Who makes a change, by the name of their API key, and why. */
public record Author(String name, @Nullable String reason) {
    static final int REASON_CHARS = 500;

    public static Author of(String keyName, Fields body) {
        return new Author(keyName, body.has("reason") ? body.text("reason", REASON_CHARS) : null);
    }

    /** For a request whose body is a file. */
    public static Author of(String keyName, Parameters query) {
        String reason = query.text("reason");
        if (reason != null && reason.codePointCount(0, reason.length()) > REASON_CHARS) {
            throw Parameters.invalid("reason", "must have at most " + REASON_CHARS + " characters");
        }
        return new Author(keyName, reason);
    }

    /** No API key can have this name. */
    public static Author system(@Nullable String reason) {
        return new Author("(system)", reason);
    }
}
