package io.seckill.common.wire.request;

import static io.seckill.common.wire.request.Parameters.invalid;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.ProblemException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The query string of a list: its paging, and the filters that the route knows. */
public final class ListQuery {
    private static final int DEFAULT_LIMIT = 100;
    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,18}");

    private final Parameters parameters;
    private final int limit;

    public ListQuery(Map<String, List<String>> parameters, String... filters) {
        List<String> known = new ArrayList<>(Arrays.asList(filters));
        known.addAll(List.of("cursor", "limit"));
        this.parameters = new Parameters(parameters, known);

        String asked = filter("limit");
        long limit = asked == null ? DEFAULT_LIMIT : DIGITS.matcher(asked).matches() ? Long.parseLong(asked) : 0;
        if (limit < 1 || limit > Limits.PAGE_SIZE) {
            throw invalid("limit", "must be a whole number from 1 to " + Limits.PAGE_SIZE);
        }
        this.limit = (int) limit;
    }

    /** Null when left out or empty. */
    public @Nullable String filter(String name) {
        return parameters.text(name);
    }

    public <E extends Enum<E>> @Nullable E filter(String name, Class<E> choices) {
        String value = filter(name);
        try {
            return value == null ? null : Enum.valueOf(choices, value);
        } catch (IllegalArgumentException e) {
            throw invalid(name, "must be one of " + Arrays.toString(choices.getEnumConstants()));
        }
    }

    public @Nullable Instant timeFilter(String name) {
        return parameters.time(name);
    }

    public boolean flag(String name) {
        return Boolean.TRUE.equals(parameters.flag(name));
    }

    /** A filter that is a name, such as a sale's id. */
    public @Nullable String nameFilter(String name) {
        String value = filter(name);
        if (value != null && !Ids.isName(value)) {
            throw invalid(name, "must be " + Ids.NAME_RULE);
        }
        return value;
    }

    public @Nullable String skuFilter() {
        String value = filter("sku");
        if (value != null && !Ids.isSku(value)) {
            throw invalid("sku", "must be " + Ids.SKU_RULE);
        }
        return value;
    }

    public int limit() {
        return limit;
    }

    /** One more than the page holds: the extra row tells whether another page follows. */
    public int rowsToFetch() {
        return limit + 1;
    }

    /** The name or SKU after which the page starts; empty for the first page. */
    public String afterName() {
        String position = afterText();
        if (!position.isEmpty() && !Ids.isSku(position)) {
            throw foreignCursor();
        }
        return position;
    }

    /** The same, for a list that is ordered by any text. */
    public String afterText() {
        try {
            return new String(Base64.getUrlDecoder().decode(requireNonNullElse(filter("cursor"), "")), UTF_8);
        } catch (IllegalArgumentException e) {
            throw foreignCursor();
        }
    }

    /** The number after which the page starts; 0 for the first page. */
    public long afterNumber() {
        String position = afterName();
        if (position.isEmpty()) {
            return 0;
        }
        if (!DIGITS.matcher(position).matches()) {
            throw foreignCursor();
        }
        return Long.parseLong(position);
    }

    /** Cuts rows fetched with {@link #rowsToFetch} down to a page; a row's position is its name or its number. */
    public <T> Page<T> page(List<T> rows, Function<T, Object> position) {
        if (rows.size() <= limit) {
            return new Page<>(rows, null);
        }
        return new Page<>(rows.subList(0, limit), cursor(position.apply(rows.get(limit - 1))));
    }

    public static String cursor(Object position) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(position.toString().getBytes(UTF_8));
    }

    private static ProblemException foreignCursor() {
        return invalid("cursor", "is not a 'next' value from this list");
    }
}
