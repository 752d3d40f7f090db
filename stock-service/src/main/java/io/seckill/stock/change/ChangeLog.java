package io.seckill.stock.change;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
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

    ChangeLog(ChangeMapper changes, Clock clock) {
        this.changes = changes;
        this.clock = clock;
    }

    /** An action starts with its subject's kind, as in {@code sale.paused}. */
    @Transactional
    public void record(Author author, String action, String subject, @Nullable String detail) {
        changes.insert(clock.instant(), author, action, subject, detail);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                log.info("{} {} by '{}'", action, subject, author.name());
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
        return query.page(changes.page(kind, subject, query.afterNumber(), query.rowsToFetch()), Change::seq);
    }
}
