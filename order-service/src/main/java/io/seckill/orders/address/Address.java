package io.seckill.orders.address;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Fields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Only what every country's addresses have is required. */
public record Address(
        String name,
        @Nullable String phone,
        String country,
        @Nullable String region,
        @Nullable String city,
        @Nullable String postalCode,
        String line1,
        @Nullable String line2) {
    private static final List<String> FIELDS =
            List.of("name", "phone", "country", "region", "city", "postalCode", "line1", "line2");

    /** The body may have these other fields too. */
    static Address parse(Fields fields, String... others) {
        fields.only(Stream.concat(FIELDS.stream(), Stream.of(others)).toArray(String[]::new));
        String country = fields.text("country", 100).toUpperCase(Locale.ROOT);
        if (!Fields.isCountry(country)) {
            throw fields.invalid("country", "must be a two-letter ISO 3166 code, such as CN");
        }
        return new Address(
                line(fields, "name", 100),
                optionalLine(fields, "phone", 40),
                country,
                optionalLine(fields, "region", 100),
                optionalLine(fields, "city", 100),
                optionalLine(fields, "postalCode", 20),
                line(fields, "line1", 200),
                optionalLine(fields, "line2", 200));
    }

    /** A stored address with these fields in place of its own. An order without one has null in each. */
    static Map<String, @Nullable String> with(@Nullable String stored, Fields fields) {
        ObjectNode own = Json.read(stored == null ? "{}" : stored, ObjectNode.class);
        Map<String, @Nullable String> values = new LinkedHashMap<>();
        for (String name : FIELDS) {
            values.put(
                    name,
                    fields.mentions(name)
                            ? optionalLine(fields, name, 200)
                            : own.path(name).stringValue(null));
        }
        return values;
    }

    private static String line(Fields fields, String name, int mostChars) {
        String text = fields.text(name, mostChars).strip();
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw fields.invalid(name, "must be one line, without control characters");
        }
        return text;
    }

    /** A form sends what was left empty as an empty text. */
    private static @Nullable String optionalLine(Fields fields, String name, int mostChars) {
        return fields.isBlank(name) ? null : line(fields, name, mostChars);
    }
}
