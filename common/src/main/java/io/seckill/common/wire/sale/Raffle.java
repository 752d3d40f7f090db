package io.seckill.common.wire.sale;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far a raffle's draw has come. stock-service stores it in this form.
 *
 * @param beacon that of the terms, with its round once there is one
 * @param entries null before the sealing, as {@code entriesHash} and {@code sealedAt} are
 * @param beaconValue null until it is known
 */
public record Raffle(
        Beacon beacon,
        Status status,
        @Nullable Long entries,
        @Nullable String entriesHash,
        @Nullable Instant sealedAt,
        @Nullable String beaconValue) {
    /** The entries, and their drawn order, are stored and sent in pages of this many. */
    public static final int ENTRIES_PER_PAGE = 2_500;

    public enum Status {
        OPEN,
        SEALED,
        DRAWN
    }

    public enum Source {
        NONE,
        DRAND,
        MANUAL
    }

    /** A manual one has a description, and drand a round from the sealing on. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Beacon(
            Source source,
            @Nullable String description,
            @Nullable Long round) {}

    public static Raffle open(Beacon beacon) {
        return new Raffle(beacon, Status.OPEN, null, null, null, null);
    }

    public Raffle sealed(long count, String hash, Instant at, @Nullable Long round) {
        Beacon withRound = new Beacon(beacon.source(), beacon.description(), round);
        return new Raffle(withRound, Status.SEALED, count, hash, at, null);
    }

    public Raffle withValue(Status next, String value) {
        return new Raffle(beacon, next, entries, entriesHash, sealedAt, value);
    }
}
