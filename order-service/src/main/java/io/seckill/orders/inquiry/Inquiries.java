package io.seckill.orders.inquiry;

import io.seckill.common.plumbing.sql.Literal;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Inquiries are stored, and put to their provider in the background at its rate. */
@Component
public record Inquiries(InquiryMapper rows, Clock clock) {
    private static final int MOST_REFERENCE_CHARS = 128;

    /** The payment may not be stored yet, since notices come in any order. */
    public void askAboutPayment(String provider, String reference, long refundedAtLeast) {
        if (reference.length() <= MOST_REFERENCE_CHARS) {
            rows.askAboutPayment(provider, reference, refundedAtLeast, clock.instant());
        }
    }

    /**
     * Checkouts come first, so one that is paid in between is among the payments.
     *
     * @return how many are left out, since they are at none of these providers
     */
    public int askAboutSale(String saleId, List<String> providers) {
        Instant now = clock.instant();
        rows.askAboutCheckouts(saleId, now);
        rows.askAboutPayments(saleId, now);
        // SQL has no empty list.
        return rows.dropUnlessAt(saleId, Literal.list(providers.isEmpty() ? List.of("") : providers));
    }

    public long countOf(String saleId) {
        return rows.countOf(saleId);
    }

    public Optional<Inquiry> findDue(long seq) {
        return rows.findDue(seq, clock.instant());
    }

    /** False if it has been asked for again since it was read, and so stays. */
    public boolean finish(Inquiry seen) {
        return rows.delete(seen);
    }

    public void postpone(Inquiry seen, Instant askedAt, Instant next) {
        rows.postpone(seen, askedAt, next);
    }
}
