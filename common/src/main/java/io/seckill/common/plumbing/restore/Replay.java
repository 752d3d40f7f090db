package io.seckill.common.plumbing.restore;

import io.seckill.common.plumbing.journal.JournalReader;
import io.seckill.common.plumbing.journal.Kind;
import io.seckill.common.wire.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Which topics a service takes back into its database, and what it works out when they are all back. */
public interface Replay {
    /**
     * A topic that knows something of the database. A batch of it may come again.
     *
     * @param group the service's own, if it consumes the topic. Null if it writes to it, which it does only after a commit
     * @param takeBack is called in a transaction, and is false if it had to leave something out
     */
    record Source<T>(
            String topic,
            @Nullable String group,
            Class<T> type,
            Predicate<List<T>> lacksAny,
            Predicate<List<T>> takeBack) {
        public static <T> Source<T> of(
                String topic,
                @Nullable String group,
                Class<T> type,
                Predicate<List<T>> lacksAny,
                Consumer<List<T>> takeBack) {
            return new Source<>(topic, group, type, lacksAny, batch -> {
                takeBack.accept(batch);
                return true;
            });
        }

        public static Source<JsonNode> journal(String topic, JournalReader journal, Kind.Reader... kinds) {
            return new Source<>(
                    topic,
                    null,
                    JsonNode.class,
                    batch -> journal.lacksAny(batch, List.of(kinds)),
                    batch -> journal.takeBack(batch, List.of(kinds)));
        }

        boolean lacksAnyOf(List<byte[]> records) {
            return lacksAny.test(readable(records, type));
        }

        boolean takeBackAll(List<byte[]> records) {
            return takeBack.test(readable(records, type));
        }
    }

    /** In the order that they are taken back. */
    List<Source<?>> sources();

    /** In a transaction. {@code complete} is false if Kafka no longer had every record. */
    void finish(boolean complete);

    /** An unreadable record never reached the database. */
    static <T> List<T> readable(List<byte[]> records, Class<T> type) {
        List<T> events = new ArrayList<>();
        for (byte[] record : records) {
            try {
                events.add(Json.read(record, type));
            } catch (IllegalArgumentException unreadable) {
                // Its consumer, if it has one, has made it a dead letter.
            }
        }
        return events;
    }
}
