package io.seckill.orders.reconciliation;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.orders.change.Author;
import io.seckill.orders.change.Changes;
import io.seckill.orders.inquiry.Inquiries;
import io.seckill.orders.inquiry.Inquiry;
import io.seckill.orders.provider.Providers;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** A reconciliation is an inquiry about each of a sale's checkouts and payments, and a count of how those have ended. */
@Component
class Reconciliations {
    enum Status {
        RUNNING,
        DONE
    }

    record Reconciliation(
            Status status, long waiting, @JsonUnwrapped ReconciliationMapper.Row counts) {}

    private final ReconciliationMapper rows;
    private final Inquiries inquiries;
    private final Providers providers;
    private final Changes changes;
    private final Clock clock;

    Reconciliations(ReconciliationMapper rows, Inquiries inquiries, Providers providers, Changes changes, Clock clock) {
        this.rows = rows;
        this.inquiries = inquiries;
        this.providers = providers;
        this.changes = changes;
        this.clock = clock;
    }

    /** One that is running begins again, since it may have passed what has changed by now. A closing has no author. */
    @Transactional
    void start(String saleId, @Nullable Author author) {
        rows.begin(saleId, clock.instant());
        boolean wasRunning = inquiries.countOf(saleId) > 0;
        rows.resetCounts(saleId, wasRunning, inquiries.askAboutSale(saleId, providers.names()));
        if (author != null) {
            changes.record(author, "sale.reconciled", saleId, "", Map.of());
        }
    }

    /** The inquiries are counted first, so one that is done has its final counts. */
    Optional<Reconciliation> last(String saleId) {
        long waiting = inquiries.countOf(saleId);
        return rows.find(saleId)
                .map(row -> new Reconciliation(waiting > 0 ? Status.RUNNING : Status.DONE, waiting, row));
    }

    /** With a {@code gap}, the provider has not shown all of it, for that reason. */
    @Transactional
    void finish(Inquiry inquiry, boolean corrected, @Nullable String gap) {
        String saleId = inquiry.saleId();
        boolean counted = saleId != null && rows.lock(saleId).isPresent();
        int finished = inquiries.finish(inquiry) ? 1 : 0;
        if (counted) {
            rows.count(
                    requireNonNull(saleId),
                    gap == null ? finished : 0,
                    corrected ? 1 : 0,
                    gap == null ? 0 : finished,
                    gap);
        }
    }

    void noteError(Inquiry inquiry, @Nullable String error) {
        if (inquiry.saleId() != null) {
            rows.setError(inquiry.saleId(), error);
        }
    }
}
