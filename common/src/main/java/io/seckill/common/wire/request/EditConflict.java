package io.seckill.common.wire.request;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A field that no longer has the value that an edit's {@code expected} gives it. Every edit looks for them under its
 * row's lock, so an old page cannot undo what happened since. Only an item's has a SKU.
 */
public record EditConflict(
        String field,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String sku,
        JsonNode expected,
        JsonNode current) {

    /** The stored values, under the API's names, with what some fields set or take away. */
    public interface Values extends Function<Fields, Object> {
        private ObjectNode with(Fields fields) {
            return Json.read(Json.text(apply(fields)), ObjectNode.class);
        }
    }

    /** Throws a 409 unless the body's {@code expected} holds. */
    public static void refuseIfOutdated(String what, Values values, Fields body) {
        String[] names =
                values.with(Fields.NONE).propertyStream().map(Map.Entry::getKey).toArray(String[]::new);
        refuseAny(what, among(values, null, body, body.object("expected").only(names)));
    }

    /** A field that already has the value being set is no conflict, so that a request is safe to repeat. */
    public static List<EditConflict> among(Values values, @Nullable String sku, Fields edit, Fields expected) {
        ObjectNode seen = values.with(expected);
        ObjectNode wanted = values.with(edit);
        return values.with(Fields.NONE)
                .propertyStream()
                .map(now -> new EditConflict(now.getKey(), sku, seen.path(now.getKey()), now.getValue()))
                .filter(one -> !one.current.equals(one.expected))
                .filter(one -> !one.isNamedIn(edit) || !one.current.equals(wanted.get(one.field)))
                .toList();
    }

    public static void refuseAny(String what, List<EditConflict> conflicts) {
        if (!conflicts.isEmpty()) {
            String names = conflicts.stream().map(EditConflict::name).collect(Collectors.joining(", "));
            throw Code.CONFLICT
                    .problem("The " + what + " has changed since it was read, so nothing was saved: " + names + ".")
                    .with("conflicts", conflicts)
                    .exception();
        }
    }

    private boolean isNamedIn(Fields edit) {
        return current.isNull() ? edit.mentions(field) : edit.has(field);
    }

    private String name() {
        return sku == null ? field : field + " of " + sku;
    }
}
