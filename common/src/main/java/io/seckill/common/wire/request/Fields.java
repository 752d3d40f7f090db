package io.seckill.common.wire.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.rate.Rates;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/**
 * A JSON object from a caller, read strictly: nothing is coerced, and each refusal is a 400 that names the field.
 * A field that is null counts as left out.
 */
public final class Fields {
    public static final Fields NONE = new Fields(MissingNode.getInstance(), "");

    private static final JsonMapper PARSER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();
    private static final Set<String> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toUnmodifiableSet());

    private static final Set<String> COUNTRIES = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);

    private final JsonNode object;
    private final String path;

    private Fields(JsonNode object, String path) {
        this.object = object;
        this.path = path;
    }

    /** No body reads as an empty object. */
    public static Fields parse(byte @Nullable [] body) {
        JsonNode root;
        try {
            root = body == null ? MissingNode.getInstance() : PARSER.readTree(body);
        } catch (StreamConstraintsException e) {
            throw Code.INVALID_REQUEST.exception("The body passes a limit for JSON: "
                    + e.getOriginalMessage().replaceFirst(", from `.*`", "") + ".");
        } catch (JacksonException e) {
            throw Code.INVALID_REQUEST.exception("The body is not valid JSON: " + describe(e));
        }
        if (!root.isObject() && !root.isMissingNode()) {
            throw Code.INVALID_REQUEST.exception("The body must be a JSON object.");
        }
        return new Fields(root, "");
    }

    private static String describe(JacksonException json) {
        if (json.getLocation() != null) {
            // What follows the first bracket or colon is the parser's advice to programmers.
            String cause = json.getOriginalMessage().split(" \\(|: ", 2)[0];
            TokenStreamLocation at = json.getLocation();
            return cause + " at line " + at.getLineNr() + ", column " + at.getColumnNr() + ".";
        }
        return "it is not UTF-8.";
    }

    /** Refuses any field but these. */
    public Fields only(String... known) {
        List<String> names = Arrays.asList(known);
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            if (!names.contains(field.getKey())) {
                throw invalid(
                        field.getKey(),
                        "is not a known field; "
                                + (names.isEmpty()
                                        ? "this route takes none"
                                        : "known are " + String.join(", ", names)));
            }
        }
        return this;
    }

    public boolean has(String field) {
        return object.hasNonNull(field);
    }

    /** Left out, or a text of nothing but blanks. */
    public boolean isBlank(String field) {
        return !has(field) || string(field).isBlank();
    }

    /** True also for a null, which in a change means "take it away". */
    public boolean mentions(String field) {
        return object.has(field);
    }

    /** An idempotency key's shape, which a payment's reference shares. */
    public String key(String field) {
        String key = string(field);
        if (!Ids.isIdempotencyKey(key)) {
            throw invalid(field, "must have 1 to 128 printable ASCII characters");
        }
        return key;
    }

    public static boolean isCurrency(String code) {
        return CURRENCIES.contains(code);
    }

    public String currency(String field) {
        String code = string(field);
        if (!isCurrency(code)) {
            throw invalid(field, "must be an ISO 4217 code in capitals, such as CNY");
        }
        return code;
    }

    /** Payment providers write it in lower case. */
    public String currencyInEitherCase(String field) {
        String code = string(field);
        if (!code.matches("[A-Za-z]{3}") || !isCurrency(code.toUpperCase(Locale.ROOT))) {
            throw invalid(field, "must be an ISO 4217 code, such as CNY");
        }
        return code.toUpperCase(Locale.ROOT);
    }

    public String text(String field, int maxChars) {
        String text = string(field);
        if (text.isBlank() || text.codePointCount(0, text.length()) > maxChars) {
            throw invalid(field, "must have 1 to " + maxChars + " characters, not all blank");
        }
        return text;
    }

    /** Null if left out. */
    public @Nullable String optionalText(String field, int maxChars) {
        return has(field) ? text(field, maxChars) : null;
    }

    /** The id of a sale, a campaign or a list. */
    public String name(String field) {
        String name = string(field);
        if (!Ids.isName(name)) {
            throw invalid(field, "must be " + Ids.NAME_RULE);
        }
        return name;
    }

    /** A page served over HTTPS can show no other kind. */
    String picture(String field) {
        String address = text(field, 2_000);
        if (!address.matches("(https://|/)\\w[!-~]*")) {
            throw invalid(
                    field,
                    "must be an https:// address or a path, with spaces and letters outside ASCII percent-encoded");
        }
        return address;
    }

    /** A code of ISO 3166, in capitals. The standard has not assigned Kosovo's, but carriers and browsers use it. */
    public static boolean isCountry(String code) {
        return COUNTRIES.contains(code) || code.equals("XK");
    }

    /** Sorted, so that another order is no change. */
    List<String> countries(String field) {
        List<String> codes = texts(field, 300);
        for (String code : codes) {
            if (!isCountry(code)) {
                throw invalid(
                        field,
                        "must be ISO 3166 codes of two capitals, such as DE, and entry " + (codes.indexOf(code) + 1)
                                + " is none");
            }
        }
        return codes.stream().distinct().sorted().toList();
    }

    Rates rates(String field) {
        Map<String, Rates.Rate> byId = new LinkedHashMap<>();
        for (Fields rate : objects(field, Limits.RATES)) {
            String id = rate.only("id", "name", "price").name("id");
            String name = rate.text("name", Limits.RATE_NAME_CHARS);
            if (byId.put(id, new Rates.Rate(id, name, rate.number("price", 0, Limits.PRICE))) != null) {
                throw rate.invalid("id", "repeats '" + id + "'");
            }
        }
        return new Rates(List.copyOf(byId.values()));
    }

    /** An object of whole numbers from 0 under names, sorted and without the zeros. Empty if left out. */
    public SortedMap<String, Integer> counts(String field, int mostNames, int max) {
        Fields members = object(field);
        if (members.object.size() > mostNames) {
            throw invalid(field, "may have up to " + mostNames + " names");
        }
        SortedMap<String, Integer> counts = new TreeMap<>();
        for (String name : members.object.propertyNames()) {
            if (!Ids.isName(name)) {
                throw invalid(field, "must have names of " + Ids.NAME_RULE);
            }
            counts.put(name, members.integer(name, 0, max, 0));
        }
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    /** Left out, or a list with nothing in it. */
    public boolean isEmptyList(String field) {
        return !has(field) || (required(field).isArray() && required(field).isEmpty());
    }

    public String sku() {
        String sku = string("sku");
        if (!Ids.isSku(sku)) {
            throw invalid("sku", "must be " + Ids.SKU_RULE);
        }
        return sku;
    }

    public String choice(String field, String fallback, String... choices) {
        String choice = has(field) ? string(field) : fallback;
        if (!Arrays.asList(choices).contains(choice)) {
            throw invalid(field, "must be one of " + String.join(", ", choices));
        }
        return choice;
    }

    public long number(String field, long min, long max) {
        JsonNode value = required(field);
        if (!value.isIntegralNumber() || !value.canConvertToLong() || value.asLong() < min || value.asLong() > max) {
            throw invalid(field, "must be a whole number from " + min + " to " + max);
        }
        return value.asLong();
    }

    public int integer(String field, int min, int max, int fallback) {
        return has(field) ? (int) number(field, min, max) : fallback;
    }

    public boolean flag(String field) {
        if (has(field) && !required(field).isBoolean()) {
            throw invalid(field, "must be true or false");
        }
        return object.path(field).booleanValue(false);
    }

    public Instant time(String field) {
        return Times.parse(string(field), complaint -> invalid(field, complaint));
    }

    /** Why a change is made. Null if left out. */
    public @Nullable String reason() {
        return optionalText("reason", Limits.REASON_CHARS);
    }

    public List<String> texts(String field, int max) {
        JsonNode array = required(field);
        if (!array.isArray()
                || array.isEmpty()
                || array.size() > max
                || !array.valueStream().allMatch(JsonNode::isString)) {
            throw invalid(field, "must be a list of 1 to " + max + " strings");
        }
        return array.valueStream().map(JsonNode::stringValue).toList();
    }

    /** Empty if left out. */
    public Fields object(String field) {
        if (has(field) && !required(field).isObject()) {
            throw invalid(field, "must be an object");
        }
        return new Fields(object.path(field), path + field + ".");
    }

    public List<Fields> objects(String field, int max) {
        JsonNode array = required(field);
        if (!array.isArray() || array.isEmpty() || array.size() > max) {
            throw invalid(field, "must be a list of 1 to " + max + " objects");
        }
        List<Fields> objects = new ArrayList<>();
        for (JsonNode element : array) {
            String place = field + "[" + objects.size() + "]";
            if (!element.isObject()) {
                throw invalid(place, "must be an object");
            }
            objects.add(new Fields(element, path + place + "."));
        }
        return objects;
    }

    /** An object of strings whose names and values together fit the given size in UTF-8. Empty if left out. */
    public Map<String, String> strings(String field, int maxBytes) {
        if (!has(field)) {
            return Map.of();
        }
        JsonNode value = required(field);
        if (!value.isObject()) {
            throw invalid(field, "must be an object of strings");
        }
        Fields members = new Fields(value, path + field + ".");
        Map<String, String> strings = new LinkedHashMap<>();
        int bytes = 0;
        for (Map.Entry<String, JsonNode> member : value.properties()) {
            String name = member.getKey();
            if (!members.has(name) || !Ids.isUnicode(name)) {
                throw members.invalid(name, "must be a string, under a name that is valid Unicode");
            }
            String text = members.string(name);
            bytes += name.getBytes(UTF_8).length + text.getBytes(UTF_8).length;
            strings.put(name, text);
        }
        if (bytes > maxBytes) {
            throw invalid(field, "holds " + bytes + " bytes; the limit is " + maxBytes);
        }
        return strings;
    }

    public ProblemException invalid(String field, String complaint) {
        return invalidField(path + field, complaint);
    }

    public static ProblemException invalidField(String field, String complaint) {
        return Code.INVALID_REQUEST
                .problem("'" + field + "' " + complaint + ".")
                .with("field", field)
                .exception();
    }

    private String string(String field) {
        JsonNode value = required(field);
        if (!value.isString()) {
            throw invalid(field, "must be a string");
        }
        if (!Ids.isUnicode(value.stringValue())) {
            throw invalid(field, "is not valid Unicode");
        }
        return value.stringValue();
    }

    private JsonNode required(String field) {
        if (!has(field)) {
            throw invalid(field, "is required");
        }
        return object.get(field);
    }
}
