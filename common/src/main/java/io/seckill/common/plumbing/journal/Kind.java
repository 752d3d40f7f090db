package io.seckill.common.plumbing.journal;

import io.seckill.common.wire.Json;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** What the journal holds under one tag. The tag and the type's JSON are stored. */
public record Kind<T>(String tag, Class<T> type) {
    /** Whole records that have no tag, as 0.2.0 wrote them. */
    public static final Kind<JsonNode> UNTAGGED = new Kind<>("", JsonNode.class);

    /** How a recovery deals with a kind. */
    public record Reader(String tag, Predicate<JsonNode> lacks, Consumer<JsonNode> takeBack) {}

    record Tagged(String tag, Object value) {}

    /** For what is {@link Journal#did numbered}, and so comes back exactly once. */
    public Reader repeatedBy(Consumer<T> step) {
        return readBy(value -> false, step);
    }

    /** For what is {@link Journal#send sent} with no number. It can come again, also to a database that has it. */
    public Reader readBy(Predicate<T> lacks, Consumer<T> takeBack) {
        return new Reader(tag, json -> lacks.test(read(json)), json -> takeBack.accept(read(json)));
    }

    Tagged of(T value) {
        return new Tagged(tag, value);
    }

    T read(JsonNode json) {
        return Json.read(json.toString(), type);
    }
}
