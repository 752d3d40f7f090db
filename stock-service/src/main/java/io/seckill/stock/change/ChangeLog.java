package io.seckill.stock.change;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.correction.ReportedChange;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Records who changed what and why, in the change's own transaction. */
@Component
public class ChangeLog {
    private static final Logger log = LoggerFactory.getLogger(ChangeLog.class);

    private final ChangeMapper changes;
    private final Clock clock;
    private final Journal journal;

    ChangeLog(ChangeMapper changes, Clock clock, Journal journal) {
        this.journal = journal;
        this.changes = changes;
        this.clock = clock;
    }

    /** An action starts with its subject's kind, as in {@code sale.paused}. */
    @Transactional
    public void record(Author author, String action, String subject, @Nullable String detail) {
        recordAll(author, List.of(new Entry(action, subject, detail, Map.of())));
    }

    /** {@code data} has the detail's values, for those who put it in their own words. */
    public record Entry(
            String action, String subject, @Nullable String detail, Map<String, Object> data) {}

    /** At least one. */
    @Transactional
    public void recordAll(Author author, List<Entry> entries) {
        Instant now = clock.instant();
        recordReported(entries.stream()
                .map(entry -> new ReportedChange(
                        UUID.randomUUID().toString(),
                        now,
                        author.name(),
                        entry.action(),
                        entry.subject(),
                        author.reason(),
                        entry.detail(),
                        entry.data()))
                .toList());
    }

    /** At least one. A change that is reported twice is recorded once. */
    @Transactional
    public void recordReported(List<ReportedChange> reported) {
        changes.insert(Literal.rows(
                reported,
                change -> Arrays.asList(
                        change.at(),
                        change.by(),
                        change.action(),
                        change.subject(),
                        change.reason(),
                        change.detail(),
                        change.data().isEmpty() ? null : Json.text(change.data()),
                        change.id())));
        journal.wroteAll(ChangeMapper.TABLE, reported, ReportedChange::id);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                reported.forEach(change -> log.info("{} {} by '{}'", change.action(), change.subject(), change.by()));
            }
        });
    }

    /** False if it was made before. The caller holds the lock on the sale, or on the product if there is no sale. */
    @Transactional(propagation = Propagation.MANDATORY)
    public boolean recordOnce(String saleId, Adjustment adjustment) {
        Optional<Boolean> same = changes.isSameAsBefore(saleId, adjustment);
        if (same.isPresent()) {
            if (!same.get()) {
                throw Code.KEY_REUSED.exception(
                        "This Idempotency-Key has made another adjustment. Use a new key for a new one.");
            }
            return false;
        }
        changes.insertAdjustment(saleId, adjustment);
        journal.wrote(Adjustment.TABLE, saleId, adjustment.sku(), adjustment.key());
        String detail = String.format(Locale.ROOT, "%s: %+d", adjustment.sku(), adjustment.delta());
        if (saleId.equals(Adjustment.NO_SALE)) {
            record(adjustment.author(), "product.adjusted", adjustment.sku(), detail);
        } else {
            record(adjustment.author(), "sale.adjusted", saleId, detail);
        }
        return true;
    }

    /** Oldest first. */
    public Page<Change> timeline(String kind, String subject, ListQuery query) {
        return query.page(
                changes.page(
                        new ChangeMapper.Filter(kind, subject, null, false), query.afterNumber(), query.rowsToFetch()),
                Change::seq);
    }
}
