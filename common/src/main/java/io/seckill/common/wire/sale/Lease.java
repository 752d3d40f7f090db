package io.seckill.common.wire.sale;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * seckill-service's word to a gateway that what a sale rules out now stays ruled out for a while. There is one on
 * purchases, and one on joins.
 *
 * @param refusals by SKU, what everyone but the {@code buyers} is told
 * @param millis how long it holds, counted from when the gateway asked
 * @param buyers fingerprints of those who have won, or have joined, since the cursor that the gateway sent
 * @param restart the cursor was of no use, so {@code buyers} starts from the first again
 * @param complete false while more fingerprints wait; such a lease allows no refusal
 * @param readsClaims the sale needs the claims of its buyers' tokens
 * @param newcomer null unless nobody can win now, and all who have not won stand alike
 */
public record Lease(
        List<String> skus,
        Map<String, Refusal> refusals,
        long millis,
        List<Integer> buyers,
        boolean restart,
        boolean complete,
        String cursor,
        boolean readsClaims,
        @Nullable Newcomer newcomer) {

    public static final long LONGEST_MILLIS = 1_000;

    public enum Refusal {
        NOT_STARTED,
        PAUSED,
        ENDED,
        SOLD_OUT,
        QUEUE_FULL,
        ENTRY_CLOSED;

        /** Of a new purchase. Null while the sale is open. */
        public static @Nullable Refusal in(SaleState state) {
            return switch (state) {
                case SCHEDULED -> NOT_STARTED;
                case OPEN -> null;
                case PAUSED -> PAUSED;
                case ENDED, CLOSED -> ENDED;
            };
        }

        public Problem problem() {
            return switch (this) {
                case NOT_STARTED -> Refusals.NOT_STARTED;
                case PAUSED -> Refusals.PAUSED;
                case ENDED -> Refusals.ENDED;
                case SOLD_OUT -> Refusals.SOLD_OUT;
                case QUEUE_FULL -> Refusals.QUEUE_FULL;
                case ENTRY_CLOSED -> Refusals.ENTRY_CLOSED;
            };
        }
    }

    /**
     * A buyer who has won nothing.
     *
     * @param ownPurchases the JSON that they get when they ask for theirs
     * @param mayBeATestBuyer else a test buyer stands otherwise
     */
    public record Newcomer(String ownPurchases, boolean mayBeATestBuyer) {}

    /** Stored in Redis, so it never changes. A collision only makes a gateway forward a loser. */
    public static int fingerprint(String buyerId) {
        CRC32C checksum = new CRC32C();
        checksum.update(buyerId.getBytes(UTF_8));
        return (int) checksum.getValue();
    }
}
