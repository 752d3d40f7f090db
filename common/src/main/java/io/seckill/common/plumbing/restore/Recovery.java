package io.seckill.common.plumbing.restore;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.journal.JournalReader;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.plumbing.kafka.RangeReader;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.ledger.RestoreStatus;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Keeps the checkpoint. Whenever the database may have gone back, it looks for a record since the checkpoint that the
 * database should have, and lacks. If there is one, it takes them all back. Each batch moves the checkpoint in its own
 * transaction, so any copy can go on where another stopped.
 */
@Import({DatabaseGuard.class, Backlog.class, RangeReader.class, JournalReader.class})
public final class Recovery implements SmartInitializingSingleton {
    private static final Logger log = LoggerFactory.getLogger(Recovery.class);

    private final RetriedTask watching = new RetriedTask("Checking that the database has not gone back");
    private final RetriedTask advancing = new RetriedTask("Writing a checkpoint");
    private final DatabaseGuard guard;
    private final Checkpoints checkpoints;
    private final TransactionTemplate transaction;
    private final Backlog backlog;
    private final RangeReader reader;
    private final Replay replay;
    private final Journal.Topic journal;
    private volatile RestoreStatus status = new RestoreStatus(false, null);

    Recovery(
            DatabaseGuard guard,
            JdbcTemplate sql,
            TransactionTemplate transaction,
            Backlog backlog,
            RangeReader reader,
            Replay replay,
            Journal.Topic journal,
            MeterRegistry meters,
            Clock clock) {
        this.guard = guard;
        this.checkpoints = new Checkpoints(sql, clock);
        this.transaction = transaction;
        this.backlog = backlog;
        this.reader = reader;
        this.replay = replay;
        this.journal = journal;
        Gauge.builder("seckill.recovering", () -> status.recovering() ? 1 : 0).register(meters);
    }

    /** From memory, so it can be asked during a recovery. */
    public RestoreStatus status() {
        return status;
    }

    /** A service whose database is whole is ready with no further wait. A recovery does not hold up the start. */
    @Override
    public void afterSingletonsInstantiated() {
        AtomicBoolean replicaReads = new AtomicBoolean();
        guard.exempt(() -> watching.attempt(() -> {
            replicaReads.set(checkpoints.areReadFromAReplica());
            if (!replicaReads.get()) {
                check(read());
            }
        }));
        if (replicaReads.get()) {
            throw new SettingException(ReplicaReads.REFUSAL);
        }
    }

    @Scheduled(fixedDelay = 250)
    void watch() {
        guard.exempt(() -> watching.attempt(() -> {
            if (guard.ifTrusted(this::read) != null) {
                return;
            }
            if (checkpoints.areReadFromAReplica()) {
                throw new SettingException(ReplicaReads.REFUSAL + " Until then, requests get 503.");
            }
            Checkpoint checkpoint = read();
            if (checkpoint.state() == Checkpoint.State.WHOLE) {
                check(checkpoint);
            } else {
                recover(checkpoint);
            }
        }));
    }

    /** The offsets are read first, so the database has all that lies before them. */
    @Scheduled(fixedDelay = 1_000)
    void advance() {
        advancing.attempt(() -> {
            Map<TopicPartition, Long> due = due(bounds());
            Checkpoint checkpoint = guard.ifTrusted(checkpoints::read);
            if (checkpoint != null && (checkpoint.drift() != 0 || !due.equals(checkpoint.offsets()))) {
                checkpoints.replace(checkpoint, due, Checkpoint.State.WHOLE);
            }
        });
    }

    private Checkpoint read() {
        return noted(checkpoints.read());
    }

    private Checkpoint noted(Checkpoint checkpoint) {
        status = new RestoreStatus(checkpoint.state() != Checkpoint.State.WHOLE, checkpoint.incompleteAt());
        return checkpoint;
    }

    private void check(Checkpoint checkpoint) {
        if (checkpoint.state() != Checkpoint.State.WHOLE) {
            return;
        }
        Backlog.Bounds bounds = bounds();
        Map<TopicPartition, Long> due = due(bounds);
        boolean first = checkpoint.offsets() == null
                && of(journal.name(), bounds.ends()).values().stream().allMatch(end -> end == 0);
        if (first || (!hasGap(checkpoint, bounds) && hasAll(checkpoint, bounds, due))) {
            // If this copy is not the one that writes the next checkpoint, another's will do.
            checkpoints.replace(checkpoint, due, Checkpoint.State.WHOLE);
            Checkpoint next = read();
            if (next.state() == Checkpoint.State.WHOLE && next.sameServer() && next.number() > checkpoint.number()) {
                guard.trust(next);
            }
            return;
        }
        Checkpoint begun = checkpoints.replace(
                checkpoint,
                starts(checkpoint, bounds),
                hasGap(checkpoint, bounds) ? Checkpoint.State.RECOVERING_IN_PART : Checkpoint.State.RECOVERING);
        if (begun != null) {
            log.warn("The database has gone back in time. Sales are stopped until it has Kafka's records back");
            noted(begun);
        }
    }

    private boolean hasAll(Checkpoint checkpoint, Backlog.Bounds bounds, Map<TopicPartition, Long> due) {
        return replay.sources().stream()
                .allMatch(source -> reader.read(
                        of(source.topic(), starts(checkpoint, bounds)),
                        due,
                        batch -> !source.lacksAnyOf(values(batch))));
    }

    private void recover(Checkpoint begun) {
        Backlog.Bounds bounds = bounds();
        Map<TopicPartition, Long> offsets = starts(begun, bounds);
        AtomicReference<Checkpoint> latest = new AtomicReference<>(begun);
        boolean read =
                (!hasGap(begun, bounds) || step(latest, offsets, Checkpoint.State.RECOVERING_IN_PART, () -> true))
                        && replay.sources().stream()
                                .allMatch(source -> reader.read(of(source.topic(), offsets), bounds.ends(), batch -> {
                                    offsets.putAll(batch.reached());
                                    Checkpoint.State state =
                                            requireNonNull(latest.get()).state();
                                    return step(latest, offsets, state, () -> source.takeBackAll(values(batch)));
                                }));
        boolean hasAll = requireNonNull(latest.get()).state() == Checkpoint.State.RECOVERING;
        if (read && step(latest, offsets, Checkpoint.State.WHOLE, () -> finish(hasAll))) {
            guard.trust(noted(requireNonNull(latest.get())));
            if (hasAll) {
                log.warn("The database has all of Kafka's records back");
            } else {
                log.error(
                        "The database has what Kafka still had, which was not everything. Open sales stay paused; audit them");
            }
        }
    }

    private boolean finish(boolean complete) {
        replay.finish(complete);
        return true;
    }

    /** False if another copy was quicker, which then goes on. Work that answers false leaves the recovery incomplete. */
    private boolean step(
            AtomicReference<Checkpoint> latest,
            Map<TopicPartition, Long> offsets,
            Checkpoint.State state,
            BooleanSupplier work) {
        return requireNonNull(transaction.execute(unused -> {
            Checkpoint next = checkpoints.replace(requireNonNull(latest.get()), Map.copyOf(offsets), state);
            if (next == null) {
                return false;
            }
            latest.set(
                    work.getAsBoolean()
                            ? next
                            : checkpoints.replace(next, Map.copyOf(offsets), Checkpoint.State.RECOVERING_IN_PART));
            return true;
        }));
    }

    /** The offsets before which the database must have everything by now. */
    private Map<TopicPartition, Long> due(Backlog.Bounds bounds) {
        Map<TopicPartition, Long> due = new HashMap<>(bounds.ends());
        Map<String, Map<TopicPartition, Long>> byGroup = new HashMap<>();
        for (Replay.Source<?> source : replay.sources()) {
            if (source.group() != null) {
                Map<TopicPartition, Long> committed = byGroup.computeIfAbsent(source.group(), backlog::committed);
                of(source.topic(), bounds.starts())
                        .forEach((partition, start) -> due.merge(
                                partition, Math.max(start, committed.getOrDefault(partition, 0L)), Math::min));
            }
        }
        return due;
    }

    /** Records are past their retention, or this is another Kafka, or the backup is older than the first checkpoint. */
    private static boolean hasGap(Checkpoint checkpoint, Backlog.Bounds bounds) {
        return checkpoint.offsets() == null
                || starts(checkpoint, bounds).entrySet().stream()
                        .anyMatch(start -> start.getValue() != checkpoint.offset(start.getKey()));
    }

    /** The checkpoint's offsets, or the partition's first where it has no such offset. */
    private static Map<TopicPartition, Long> starts(Checkpoint checkpoint, Backlog.Bounds bounds) {
        Map<TopicPartition, Long> starts = new HashMap<>(bounds.starts());
        starts.replaceAll((partition, start) ->
                checkpoint.offset(partition) > bounds.ends().getOrDefault(partition, 0L)
                        ? start
                        : Math.max(start, checkpoint.offset(partition)));
        return starts;
    }

    private Backlog.Bounds bounds() {
        return backlog.bounds(
                replay.sources().stream().map(Replay.Source::topic).toList());
    }

    private static Map<TopicPartition, Long> of(String topic, Map<TopicPartition, Long> offsets) {
        Map<TopicPartition, Long> some = new HashMap<>(offsets);
        some.keySet().removeIf(partition -> !partition.topic().equals(topic));
        return some;
    }

    private static List<byte[]> values(RangeReader.Batch batch) {
        return batch.records().stream().map(ConsumerRecord::value).toList();
    }
}
