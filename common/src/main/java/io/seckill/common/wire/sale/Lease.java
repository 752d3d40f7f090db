package io.seckill.common.wire.sale;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.zip.CRC32C;

/**
 * seckill-service's word to a gateway that what a sale rules out now stays ruled out for a while.
 *
 * @param millis how long it holds, counted from when the gateway asked
 * @param buyers fingerprints of the buyers who won since the cursor that the gateway sent
 * @param restart the cursor was of no use, so {@code buyers} starts from the first winner again
 * @param complete false while more fingerprints wait; such a lease allows no refusal
 * @param readsClaims the sale needs the claims of its buyers' tokens
 */
public record Lease(
        SaleState state,
        List<String> skus,
        List<String> soldOut,
        long millis,
        List<Integer> buyers,
        boolean restart,
        boolean complete,
        String cursor,
        boolean readsClaims) {

    public static final long LONGEST_MILLIS = 1_000;

    /** Stored in Redis, so it never changes. A collision only makes a gateway forward a loser. */
    public static int fingerprint(String buyerId) {
        CRC32C checksum = new CRC32C();
        checksum.update(buyerId.getBytes(UTF_8));
        return (int) checksum.getValue();
    }
}
