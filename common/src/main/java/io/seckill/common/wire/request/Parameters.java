package io.seckill.common.wire.request;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A query string, read strictly. A misspelt parameter would silently have no effect, so an unknown one is refused. */
public final class Parameters {
    private final Map<String, List<String>> values;

    public Parameters(Map<String, List<String>> values, List<String> known) {
        values.forEach((name, given) -> {
            if (!known.contains(name)) {
                throw invalid(name, "is not a known parameter; known are " + String.join(", ", known));
            }
            if (given.size() > 1) {
                throw invalid(name, "is given more than once");
            }
        });
        this.values = values;
    }

    /** Null when left out or empty. */
    public @Nullable String text(String name) {
        List<String> given = values.getOrDefault(name, List.of());
        String value = given.isEmpty() ? null : given.get(0);
        return value == null || value.isEmpty() ? null : value;
    }

    /** Null when left out. */
    public @Nullable Boolean flag(String name) {
        if (!values.containsKey(name)) {
            return null;
        }
        String value = text(name);
        if (!"true".equals(value) && !"false".equals(value)) {
            throw invalid(name, "must be true or false");
        }
        return Boolean.valueOf(value);
    }

    /** Null when left out. */
    public @Nullable String choice(String name, String... choices) {
        String value = text(name);
        if (value != null && !List.of(choices).contains(value)) {
            throw invalid(name, "must be " + String.join(" or ", choices));
        }
        return value;
    }

    /** Null when left out. */
    public @Nullable Long number(String name, long most) {
        String value = text(name);
        if (value != null && (!value.matches("[0-9]{1,18}") || Long.parseLong(value) > most)) {
            throw invalid(name, "must be a whole number from 0 to " + most);
        }
        return value == null ? null : Long.valueOf(value);
    }

    /** Null when left out. An offset's plus sign arrives as a space, unless it was percent-encoded. */
    public @Nullable Instant time(String name) {
        String value = text(name);
        return value == null ? null : Times.parse(value.replace(' ', '+'), complaint -> invalid(name, complaint));
    }

    /** Why a change is made, for a request whose body is a file or nothing. Null when left out. */
    public @Nullable String reason() {
        String reason = text("reason");
        if (reason != null && reason.codePointCount(0, reason.length()) > Limits.REASON_CHARS) {
            throw invalid("reason", "must have at most " + Limits.REASON_CHARS + " characters");
        }
        return reason;
    }

    /** The same, for a route that takes nothing else. */
    public static @Nullable String onlyReason(Map<String, List<String>> values) {
        return new Parameters(values, List.of("reason")).reason();
    }

    public static ProblemException invalid(String parameter, String complaint) {
        return Code.INVALID_REQUEST.exception("The parameter '" + parameter + "' " + complaint + ".");
    }
}
