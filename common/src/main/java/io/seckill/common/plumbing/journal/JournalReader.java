package io.seckill.common.plumbing.journal;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Import;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** Reads the journal's records back. {@code readers} are for the kinds that a service has apart from rows. */
@Import({Journal.class, HeldAnswers.class})
public final class JournalReader {
    private static final Logger log = LoggerFactory.getLogger(JournalReader.class);

    private final Journal journal;
    private final Outbox outbox;
    private final InternalSecret secret;

    JournalReader(Journal journal, JdbcTemplate sql, InternalSecret secret) {
        this.journal = journal;
        this.outbox = new Outbox(sql);
        this.secret = secret;
    }

    public boolean lacksAny(List<JsonNode> records, List<Kind.Reader> readers) {
        long head = outbox.head();
        return records.stream()
                .anyMatch(record -> is(record, Sealed.KIND.tag())
                        ? Sealed.KIND.read(valueOf(record)).upTo() > head
                        : readersOf(record, readers)
                                .anyMatch(reader -> reader.lacks().test(valueOf(record))));
    }

    /** In a recovery's transaction. False if a change could not be brought back. */
    public boolean takeBack(List<JsonNode> records, List<Kind.Reader> readers) {
        List<Boolean> whole = new ArrayList<>();
        journal.replay(() -> records.forEach(record -> whole.add(takeBack(record, readers))));
        return !whole.contains(false);
    }

    private boolean takeBack(JsonNode record, List<Kind.Reader> readers) {
        if (is(record, Sealed.KIND.tag())) {
            return takeBack(Sealed.KIND.read(valueOf(record)), readers);
        }
        readersOf(record, readers).forEach(reader -> reader.takeBack().accept(valueOf(record)));
        return true;
    }

    private boolean takeBack(Sealed sealed, List<Kind.Reader> readers) {
        long head = outbox.head();
        if (sealed.upTo() <= head) {
            return true;
        }
        outbox.moveHead(sealed.upTo());
        Optional<byte[]> json = sealed.open(outbox.key(), secret);
        if (json.isEmpty()) {
            log.error("Change {} fits neither this backup's key nor SECKILL_INTERNAL_SECRET", sealed.upTo());
            return false;
        }
        boolean whole = sealed.after() <= head;
        JsonNode[][] parts = Json.read(json.get(), JsonNode[][].class);
        for (int n = (int) Math.max(0, head - sealed.after()); n < parts.length; n++) {
            for (JsonNode change : parts[n]) {
                whole &= is(change, Rows.KIND.tag())
                        ? store(Rows.KIND.read(valueOf(change)))
                        : takeBack(change, readers);
            }
        }
        return whole;
    }

    /** Rows may need others that Kafka no longer has. That must not hold up the rest for ever. */
    private boolean store(Rows rows) {
        try {
            rows.store(outbox.sql());
            return true;
        } catch (DataIntegrityViolationException e) {
            log.error("Rows of {} do not fit what the database has, and are left out", rows.table());
            return false;
        }
    }

    private static Stream<Kind.Reader> readersOf(JsonNode record, List<Kind.Reader> readers) {
        return readers.stream().filter(reader -> is(record, reader.tag()));
    }

    private static boolean is(JsonNode record, String tag) {
        return record.path("tag").asString("").equals(tag);
    }

    private static JsonNode valueOf(JsonNode record) {
        return record.has("tag") ? record.path("value") : record;
    }
}
