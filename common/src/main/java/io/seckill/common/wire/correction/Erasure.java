package io.seckill.common.wire.correction;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.Sha256;
import java.time.Instant;

/**
 * A buyer was erased. This is all that stays of their id, so that what a restore or a replay brings back is erased again.
 *
 * @param buyerHash the SHA-256 of the id's UTF-8 in hex, as SQL's {@code SHA2} gives it
 */
public record Erasure(String buyerHash, Instant erasedAt) {
    /** With the end of an order's id, it takes the place of the buyer's id. */
    public static final String PREFIX = "erased:";

    public Erasure {
        requireNonNull(buyerHash);
        requireNonNull(erasedAt);
    }

    public static String hashOf(String buyerId) {
        return Sha256.hex(buyerId.getBytes(UTF_8));
    }

    public static boolean isErased(String buyerId) {
        return buyerId.startsWith(PREFIX);
    }
}
