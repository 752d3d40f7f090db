package io.seckill.common.wire.sale;

import static io.seckill.common.wire.request.Term.Format.COUNTRIES;
import static io.seckill.common.wire.request.Term.Format.CURRENCY;
import static io.seckill.common.wire.request.Term.Format.NAME;
import static io.seckill.common.wire.request.Term.Format.OWN;
import static io.seckill.common.wire.request.Term.Format.PICTURE;
import static io.seckill.common.wire.request.Term.Until.CREATION;
import static io.seckill.common.wire.request.Term.Until.START;
import static io.seckill.common.wire.request.Term.Until.START_OF_A_LINE;
import static io.seckill.common.wire.request.Term.Until.START_OF_A_RAFFLE;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Term;
import io.seckill.common.wire.request.Terms;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * All that an operator says of a sale, apart from its items: how each field is checked, until when it may change, and
 * whether buyers see it. The API, MySQL and Redis have it as the same flat JSON, with the mode's fields among the others.
 *
 * @param countries those that it ships to; null for all
 * @param personClaim its own, or its campaign's
 */
public record SaleTerms(
        @Term(max = Limits.NAME_CHARS, shown = true) String title,
        @Term(format = PICTURE, shown = true) @Nullable String imageUrl,

        @Term(until = CREATION, format = CURRENCY, shown = true)
        String currency,

        @Term(until = START_OF_A_LINE, tooLate = SaleTerms.DRAWN, shown = true)
        Instant startsAt,

        @Term(shown = true) @Nullable Instant endsAt,
        @Term(usual = "NEVER", shown = true) Challenge challenge,

        @Term(until = START_OF_A_RAFFLE, tooLate = SaleTerms.ENTERED, format = NAME) @Nullable
        String audience,

        @Term(until = CREATION, format = OWN, shown = true) Mode mode,

        @Term(max = Limits.DESCRIPTION_CHARS, shown = true) @Nullable
        String description,

        @Term(max = 500, shown = true) @Nullable String notice,
        @Term(format = NAME) @Nullable String unsoldTo,

        @Term(until = START, max = Limits.SALE_UNITS, usual = "1", shown = true)
        int limitPerBuyer,

        @Term(until = START, max = 1_000_000, usual = "3", shown = true)
        int abandonLimit,

        @Term(max = Limits.YEAR_SECONDS, usual = "900") int paymentSeconds,

        @Term(min = 0, max = Limits.YEAR_SECONDS, usual = "30")
        int graceSeconds,
        // Only a line uses these two, but the API keeps them for every sale.
        @Term(until = START, max = Limits.YEAR_SECONDS, usual = "120")
        int tokenSeconds,

        @Term(until = START, max = 2_000_000, usual = "10") int queueFactor,

        @Term(until = START, min = 0, max = Limits.PRICE, usual = "0", shown = true)
        long shippingFee,

        @Term(until = START, usual = "false", shown = true) boolean needsAddress,

        @Term(until = START, format = COUNTRIES, shown = true) @Nullable
        List<String> countries,

        @Term(until = CREATION, max = Limits.SHARDS, usual = "1")
        int shards,

        @Term(until = CREATION, usual = "false", shown = true)
        boolean test,

        @Term(until = CREATION, format = NAME, shown = true) @Nullable
        String campaignId,

        @Term(until = CREATION, max = Limits.CLAIM_CHARS, shown = true) @Nullable
        String personClaim) {
    static final String DRAWN = "The draw has taken place, so the start cannot be moved.";
    static final String ENTERED = "The raffle takes no more entries, so its audience cannot be changed.";

    /** Its winners get their orders unasked, and may be asleep. */
    private static final int RAFFLE_PAYMENT_SECONDS = 86_400;

    /** With those of every mode. */
    public static final List<Terms.Field> FIELDS = Terms.fieldsOf(SaleTerms.class).stream()
            .flatMap(field -> field.name().equals("mode")
                    ? Stream.concat(Stream.of(field), Mode.FIELDS.stream())
                    : Stream.of(field))
            .toList();

    /** For a sale that no operator has made, such as a warm-up's. */
    public static final SaleTerms MADE_UP = madeUp("INSTANT");

    public static final SaleTerms MADE_UP_LINE = madeUp("QUEUE");

    private static SaleTerms madeUp(String mode) {
        return read(Json.tree(
                Map.of("title", "Made up", "mode", mode, "currency", "CNY", "startsAt", Instant.EPOCH, "test", true)));
    }

    public enum Challenge {
        NEVER,
        ALWAYS,
        RISKY
    }

    public static SaleTerms parse(Fields body, Instant now) {
        Mode mode = Mode.parse(body, now);
        Map<String, Object> usual = new HashMap<>(Map.of("mode", mode, "startsAt", now));
        if (mode instanceof Mode.RaffleSale) {
            usual.put("paymentSeconds", RAFFLE_PAYMENT_SECONDS);
        }
        return Terms.parse(SaleTerms.class, body, usual);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static SaleTerms read(ObjectNode stored) {
        return Terms.read(SaleTerms.class, stored, Map.of("mode", Mode.read(stored)));
    }

    /** Under the API's names. The fields of other modes are null. */
    @JsonValue
    public Map<String, @Nullable Object> values() {
        return values(field -> true);
    }

    /** Those on the public page. */
    public Map<String, @Nullable Object> shown() {
        return values(field -> field.term().shown());
    }

    private Map<String, @Nullable Object> values(Predicate<Terms.Field> wanted) {
        Map<String, @Nullable Object> all = Terms.valuesOf(this);
        all.putAll(Terms.valuesOf(mode));
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        FIELDS.stream().filter(wanted).forEach(field -> values.put(field.name(), all.get(field.name())));
        return values;
    }

    /** With what the body sets or takes away. It names no field that is fixed at the creation. */
    public SaleTerms edit(Fields body) {
        Map<String, @Nullable Object> edits = Terms.editsIn(body, FIELDS);
        mode.refuseFieldsOfOthers(body);
        edits.put("mode", Terms.with(mode, edits));
        return Terms.with(this, edits);
    }

    /** The refusal names the time that the body has given, and {@code entriesOpenAt} if it has both. */
    public void checkTimes(Fields body) {
        if (endsAt != null && !endsAt.isAfter(startsAt)) {
            throw body.invalid("endsAt", "must be after the start, which is " + startsAt);
        }
        if (mode instanceof Mode.RaffleSale raffle && !raffle.entriesOpenAt().isBefore(startsAt)) {
            throw body.has("entriesOpenAt")
                    ? body.invalid("entriesOpenAt", "must be before 'startsAt', which is " + startsAt)
                    : body.invalid("startsAt", "must be after 'entriesOpenAt', which is " + raffle.entriesOpenAt());
        }
    }

    public boolean fixesAtTheStart(Term term) {
        return switch (term.until()) {
            case CREATION, START -> true;
            case START_OF_A_LINE -> mode.hasLine();
            case START_OF_A_RAFFLE -> mode instanceof Mode.RaffleSale;
            case CLOSE -> false;
        };
    }
}
