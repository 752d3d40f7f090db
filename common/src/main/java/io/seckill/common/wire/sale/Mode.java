package io.seckill.common.wire.sale;

import static io.seckill.common.wire.request.Term.Format.OWN;
import static io.seckill.common.wire.request.Term.Until.CREATION;
import static io.seckill.common.wire.request.Term.Until.START_OF_A_RAFFLE;

import com.fasterxml.jackson.annotation.JsonValue;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Term;
import io.seckill.common.wire.request.Terms;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** How a sale picks its winners, with the terms that only this way has. In JSON it is its name. */
public sealed interface Mode {
    /** A raffle has them all. */
    List<Terms.Field> FIELDS = Terms.fieldsOf(RaffleSale.class);

    int MOST_ADMISSIONS = 1_000_000;

    record InstantSale() implements Mode {}

    record QueueSale(@Term(max = MOST_ADMISSIONS) @Nullable Integer admitPerSecond) implements Mode {}

    record RaffleSale(
            @Term(max = MOST_ADMISSIONS) @Nullable Integer admitPerSecond,

            @Term(until = START_OF_A_RAFFLE, tooLate = RaffleSale.ENTERED, shown = true)
            Instant entriesOpenAt,

            @Term(until = CREATION, format = OWN) Raffle.Beacon beacon,

            @Term(until = CREATION, max = Limits.CLAIM_CHARS) @Nullable
            String weightClaim)
            implements Mode {
        static final String ENTERED = "The raffle takes no more entries, so their opening cannot be moved.";
    }

    @JsonValue
    default String name() {
        return this instanceof RaffleSale ? "RAFFLE" : this instanceof QueueSale ? "QUEUE" : "INSTANT";
    }

    private static Class<? extends Mode> named(String name) {
        return switch (name) {
            case "INSTANT" -> InstantSale.class;
            case "QUEUE" -> QueueSale.class;
            case "RAFFLE" -> RaffleSale.class;
            default -> throw new IllegalArgumentException("There is no mode " + name);
        };
    }

    /** A raffle's drawn entries are a line too. */
    default boolean hasLine() {
        return !(this instanceof InstantSale);
    }

    default @Nullable Integer admitPerSecond() {
        return null;
    }

    default @Nullable String weightClaim() {
        return null;
    }

    static Mode read(JsonNode stored) {
        return Terms.read(named(stored.path("mode").asString("")), stored, Map.of());
    }

    static Mode parse(Fields body, Instant now) {
        Class<? extends Mode> type = named(body.choice("mode", "INSTANT", "INSTANT", "QUEUE", "RAFFLE"));
        if (type == RaffleSale.class && !body.has("startsAt")) {
            throw body.invalid("startsAt", "is required in a raffle, which takes entries until then");
        }
        Map<String, ?> usual =
                type == RaffleSale.class ? Map.of("entriesOpenAt", now, "beacon", beaconOf(body)) : Map.of();
        Mode mode = Terms.parse(type, body, usual);
        mode.refuseFieldsOfOthers(body);
        return mode;
    }

    private static Raffle.Beacon beaconOf(Fields sale) {
        Fields beacon = sale.object("beacon").only("source", "description");
        // A test sale should need no other host, and draw at once.
        String usual = sale.flag("test") ? "NONE" : "DRAND";
        Raffle.Source source = Raffle.Source.valueOf(beacon.choice("source", usual, "NONE", "DRAND", "MANUAL"));
        if (source != Raffle.Source.MANUAL && beacon.has("description")) {
            throw beacon.invalid("description", "is only for the source MANUAL");
        }
        return new Raffle.Beacon(source, source == Raffle.Source.MANUAL ? beacon.text("description", 500) : null, null);
    }

    default void refuseFieldsOfOthers(Fields body) {
        for (String field : Terms.names(FIELDS)) {
            if (body.has(field) && !Terms.valuesOf(this).containsKey(field)) {
                throw List.of(Terms.names(Terms.fieldsOf(QueueSale.class))).contains(field)
                        ? body.invalid(field, "is only for a sale with a waiting line")
                        : body.invalid(field, "is only for a sale whose mode is RAFFLE");
            }
        }
    }
}
