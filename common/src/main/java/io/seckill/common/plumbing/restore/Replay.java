package io.seckill.common.plumbing.restore;

import io.seckill.common.wire.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a service takes Kafka's records back into its database. Each batch is of one topic, and may come again. */
public interface Replay {
    /**
     * A topic that knows something of the database.
     *
     * @param group the service's own, if it consumes the topic. Null if it writes to it, which it does only after a commit
     */
    record Source(String topic, @Nullable String group) {}

    /** In the order that they are taken back. */
    List<Source> sources();

    /** The topic to which the service writes its own changes. It is empty until a release that has checkpoints has run. */
    String journal();

    /** True if the database lacks what one of the records says. */
    boolean lacksAny(String topic, List<byte[]> records);

    /** It is called in a transaction, as {@link #finish} is. */
    void takeBack(String topic, List<byte[]> records);

    /** {@code complete} is false if Kafka no longer had every record. */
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
