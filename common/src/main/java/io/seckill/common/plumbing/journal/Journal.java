package io.seckill.common.plumbing.journal;

import static java.util.stream.Collectors.joining;

import io.seckill.common.plumbing.background.KeyedTasks;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.wire.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Writes a database's changes to Kafka, so that a restore undoes none. A transaction gets its number as it commits, under a
 * lock that the commit lets go. So a backup has exactly the changes up to its number.
 */
public final class Journal implements DisposableBean {
    /** A service has one such bean. All its records have the one key, so they stay in order. */
    public record Topic(String name, String key) {}

    private static final int KEYS_PER_QUERY = 200;

    private final KeyedTasks publishing = new KeyedTasks("Writing the journal to Kafka", 1);
    private final ThreadLocal<Boolean> committed = new ThreadLocal<>();
    private final Topic topic;
    private final Outbox outbox;
    private final EventWriter writer;
    private final InternalSecret secret;
    private volatile @Nullable Thread replaying;

    Journal(Topic topic, JdbcTemplate sql, EventWriter writer, InternalSecret secret) {
        this.topic = topic;
        this.outbox = new Outbox(sql);
        this.writer = writer;
        this.secret = secret;
    }

    /** The caller's transaction inserts, changes or deletes the rows with this key, or with a key that starts so. */
    public void wrote(Table table, Object... key) {
        wroteAll(table, List.of(List.of(key)), whole -> whole);
    }

    /** The same for many. A key is a text, a number, or a list of those. */
    public <T> void wroteAll(Table table, Collection<T> rows, Function<T, ?> keyOf) {
        images(table, rows, keyOf).forEach(this::atCommit);
    }

    /** The same after inserting many rows that stay as they are. They are read at once, and so hold up no other commit. */
    public <T> void inserted(Table table, Collection<T> rows, Function<T, ?> keyOf) {
        images(table, rows, keyOf).map(Supplier::get).forEach(image -> atCommit(() -> image));
    }

    private <T> Stream<Supplier<String>> images(Table table, Collection<T> rows, Function<T, ?> keyOf) {
        List<List<String>> texts = rows.stream()
                .map(keyOf)
                .map(key -> key instanceof List<?> columns ? columns : List.of(key))
                .map(key -> key.stream().map(String::valueOf).toList())
                .distinct()
                .toList();
        return IntStream.iterate(0, from -> from < texts.size(), from -> from + KEYS_PER_QUERY)
                .mapToObj(from -> texts.subList(from, Math.min(texts.size(), from + KEYS_PER_QUERY)))
                .map(some -> () -> Json.text(Rows.KIND.of(Rows.read(outbox.sql(), table, some))));
    }

    /** For a change that rows cannot tell, or too many. A recovery repeats the step, and journals nothing meanwhile. */
    public <T> void did(Kind<T> kind, T step) {
        atCommit(() -> Json.text(kind.of(step)));
    }

    private void atCommit(Supplier<String> change) {
        if (Thread.currentThread().equals(replaying)) {
            return;
        }
        // This throws outside a transaction.
        Commit commit = TransactionSynchronizationManager.getSynchronizations().stream()
                .filter(Commit.class::isInstance)
                .map(Commit.class::cast)
                .findFirst()
                .orElseGet(Commit::new);
        TransactionSynchronizationManager.registerSynchronization(commit);
        commit.changes.add(change);
    }

    private final class Commit implements TransactionSynchronization {
        final List<Supplier<String>> changes = new ArrayList<>();

        /** The rows are read under the lock, so a higher number never has older ones. */
        @Override
        public void beforeCommit(boolean readOnly) {
            long head = outbox.lockHead();
            outbox.add(head, changes.stream().map(Supplier::get).toList());
        }

        @Override
        public void afterCommit() {
            committed.set(true);
            publishing.startAgain("", Journal.this::publish);
        }
    }

    /** Returns once Kafka has every change that was committed before the call, and throws otherwise. */
    public void publish() {
        long head = outbox.head();
        // One record at a time, so that none overtakes one that fails.
        for (List<Outbox.Part> parts = outbox.oldest(head); !parts.isEmpty(); parts = outbox.oldest(head)) {
            long upTo = parts.get(parts.size() - 1).number();
            String json = parts.stream().map(part -> "[" + part.changes() + "]").collect(joining(",", "[", "]"));
            send(Sealed.KIND, List.of(Sealed.of(upTo - parts.size(), upTo, json, outbox.key(), secret)));
            outbox.delete(upTo);
        }
    }

    /** The same for a request: false after 2 s, and at once while Kafka is known to be away. */
    public boolean awaitPublished() {
        return publishing.await("", this::publish);
    }

    /** For a log that a table keeps in order by itself, and that holds no secret. It is committed already. */
    public <T> void send(Kind<T> kind, List<T> records) {
        writer.writeAll(records.stream()
                .map(record -> EventWriter.recordOf(topic.name(), topic.key(), kind.of(record), null))
                .toList());
    }

    /** For what a copy has left behind, and after Kafka's absence. */
    @Bean
    Job sendingWhatIsLeft() {
        String left = "SELECT '' AS subject FROM journal LIMIT 1";
        return Job.of("Writing the rest of the journal to Kafka", left, claim -> publish());
    }

    /** Holds a request's answer until its changes would outlive a restore. While Kafka is away, the commit has to do. */
    @Nullable
    Object answer(Callable<@Nullable Object> request) throws Exception {
        committed.remove();
        Object answer = request.call();
        if (committed.get() != null && !awaitPublished()) {
            // This fails if it was the database that went away, perhaps with the change.
            outbox.head();
        }
        return answer;
    }

    void replay(Runnable work) {
        replaying = Thread.currentThread();
        try {
            work.run();
        } finally {
            replaying = null;
        }
    }

    @Override
    public void destroy() {
        publishing.close();
    }
}
