package io.seckill.stock.change;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One value that an edit has changed. Only an item's has a SKU, and its stock is null before it is added and after it is removed. */
public record FieldChange(
        String field,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String sku,
        JsonNode from,
        JsonNode to) {
    /** The fields in which two objects of one shape differ. */
    public static List<FieldChange> between(ObjectNode before, ObjectNode after) {
        return after.propertyStream()
                .filter(field -> !field.getValue().equals(before.get(field.getKey())))
                .map(field -> new FieldChange(field.getKey(), null, before.path(field.getKey()), field.getValue()))
                .toList();
    }

    public static String describe(List<FieldChange> changes) {
        return changes.stream()
                .map(change -> change.field + (change.sku == null ? "" : " of " + change.sku) + ": " + change.from
                        + " → " + change.to)
                .collect(Collectors.joining("; "));
    }
}
