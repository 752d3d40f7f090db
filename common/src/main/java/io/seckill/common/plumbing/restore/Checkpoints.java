package io.seckill.common.plumbing.restore;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.Json;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.node.ObjectNode;

/** Reads and writes the checkpoint. */
record Checkpoints(JdbcTemplate sql, Clock clock) {
    /**
     * The upper bits of {@code UUID_SHORT} are the server's id and its start time in seconds, in MySQL and in MariaDB. Every
     * 16.7 million calls, by anybody, the lower bits carry over into them. No server restarts a second after its start, so a
     * step of one is the same run, and the checkpoint follows it before the next.
     */
    static final String RUN = "(UUID_SHORT() >> 24)";

    /**
     * Changes when the server restarts or is replaced, and when a dump is loaded, however young: the checkpoint's number
     * shows only a backup from before the last checkpoint.
     */
    static final String SERVER = "(" + RUN + """
             + (SELECT COALESCE(UNIX_TIMESTAMP(MAX(create_time)), 0) FROM information_schema.tables
                WHERE table_schema = DATABASE() AND table_name = 'write_checkpoint'))""";

    static final String DRIFT = "CAST(" + SERVER + " AS SIGNED) - CAST(server AS SIGNED)";

    boolean areReadFromAReplica() {
        return requireNonNull(sql.execute((ConnectionCallback<Boolean>) ReplicaReads::happenOn));
    }

    Checkpoint read() {
        return requireNonNull(sql.queryForObject(
                "SELECT number, offsets, state, " + DRIFT + ", incomplete_at, " + RUN + " FROM write_checkpoint",
                (row, n) -> new Checkpoint(
                        row.getLong(1),
                        parse(row.getString(2)),
                        Checkpoint.State.valueOf(row.getString(3)),
                        row.getLong(4),
                        row.getLong(6),
                        row.getLong(5) == 0 ? null : Instant.ofEpochMilli(row.getLong(5)))));
    }

    /** Null if another copy has changed the row, or if it has gone back. A server that is behind can have the same number. */
    @Nullable
    Checkpoint replace(Checkpoint old, Map<TopicPartition, Long> offsets, Checkpoint.State state) {
        boolean endsInPart = old.state() == Checkpoint.State.RECOVERING_IN_PART && state == Checkpoint.State.WHOLE;
        Instant incompleteAt = endsInPart ? clock.instant() : old.incompleteAt();
        int rows = sql.update(
                "UPDATE write_checkpoint SET number = number + 1, offsets = ?, state = ?, incomplete_at = ?, server = "
                        + SERVER + " WHERE number = ? AND " + DRIFT + " - ? BETWEEN 0 AND 1",
                text(offsets),
                state.name(),
                incompleteAt == null ? 0 : incompleteAt.toEpochMilli(),
                old.number(),
                old.drift());
        return rows == 0 ? null : new Checkpoint(old.number() + 1, offsets, state, 0, old.run(), incompleteAt);
    }

    /** {@code {"topic": {"partition": offset}}} */
    private static String text(Map<TopicPartition, Long> offsets) {
        Map<String, Map<Integer, Long>> byTopic = new TreeMap<>();
        offsets.forEach((partition, offset) -> byTopic.computeIfAbsent(partition.topic(), topic -> new TreeMap<>())
                .put(partition.partition(), offset));
        return Json.text(byTopic);
    }

    private static @Nullable Map<TopicPartition, Long> parse(@Nullable String text) {
        if (text == null) {
            return null;
        }
        Map<TopicPartition, Long> offsets = new HashMap<>();
        Json.read(text, ObjectNode.class)
                .forEachEntry((topic, partitions) -> partitions.forEachEntry((partition, offset) ->
                        offsets.put(new TopicPartition(topic, Integer.parseInt(partition)), offset.asLong())));
        return offsets;
    }
}
