package io.seckill.stock.sale;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.sale.Raffle;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and checks the fields that only a raffle has. */
public final class RaffleRules {
    private static final String ONLY_FOR_A_RAFFLE = "is only for a sale whose mode is RAFFLE";
    private static final int DESCRIPTION_CHARS = 500;

    private RaffleRules() {}

    /** Null for a sale of another mode. */
    static @Nullable Raffle parse(Fields sale, boolean isRaffle) {
        if (!isRaffle) {
            for (String field : List.of("entriesOpenAt", "beacon", "weightClaim")) {
                if (sale.has(field)) {
                    throw sale.invalid(field, ONLY_FOR_A_RAFFLE);
                }
            }
            return null;
        }
        if (!sale.has("startsAt")) {
            throw sale.invalid("startsAt", "is required in a raffle, which takes entries until then");
        }
        Fields beacon = sale.object("beacon").only("source", "description");
        // A test sale should need no other host, and draw at once.
        String usual = sale.flag("test") ? "NONE" : "DRAND";
        Raffle.Source source = Raffle.Source.valueOf(beacon.choice("source", usual, "NONE", "DRAND", "MANUAL"));
        if (source != Raffle.Source.MANUAL && beacon.has("description")) {
            throw beacon.invalid("description", "is only for the source MANUAL");
        }
        return Raffle.open(
                new Raffle.Beacon(
                        source,
                        source == Raffle.Source.MANUAL ? beacon.text("description", DESCRIPTION_CHARS) : null,
                        null),
                sale.optionalText("weightClaim", NewSale.CLAIM_CHARS));
    }

    /** The refusal names the time that was given, and {@code entriesOpenAt} if both were. */
    public static void checkTimes(
            boolean isRaffle, @Nullable Instant entriesOpenAt, Instant startsAt, boolean openingIsGiven) {
        if (entriesOpenAt != null && !isRaffle) {
            throw Fields.invalidField("entriesOpenAt", ONLY_FOR_A_RAFFLE);
        }
        if (entriesOpenAt != null && !entriesOpenAt.isBefore(startsAt)) {
            throw openingIsGiven
                    ? Fields.invalidField("entriesOpenAt", "must be before 'startsAt', which is " + startsAt)
                    : Fields.invalidField("startsAt", "must be after 'entriesOpenAt', which is " + entriesOpenAt);
        }
    }
}
