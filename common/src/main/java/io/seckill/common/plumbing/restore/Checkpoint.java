package io.seckill.common.plumbing.restore;

import java.time.Instant;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * The one row of {@code write_checkpoint}. It goes back in time with its database, and so tells where to read on.
 *
 * @param number grows with each change to the row
 * @param offsets the database has every record before these, by partition. Null before the first checkpoint
 * @param drift how far {@link Checkpoints#SERVER} has moved since it was written
 * @param run {@link Checkpoints#RUN} when it was read
 */
record Checkpoint(
        long number,
        @Nullable Map<TopicPartition, Long> offsets,
        State state,
        long drift,
        long run,
        @Nullable Instant incompleteAt) {
    /** The names are stored. */
    enum State {
        WHOLE,
        RECOVERING,
        /** Recovering, and Kafka no longer has every record. */
        RECOVERING_IN_PART
    }

    /** It was written by this very run of the database server, into this very table. */
    boolean sameServer() {
        return drift == 0 || drift == 1;
    }

    long offset(TopicPartition partition) {
        return offsets == null ? 0 : offsets.getOrDefault(partition, 0L);
    }
}
