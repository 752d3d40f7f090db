package io.seckill.orders.reconciliation;

import io.seckill.orders.checkout.CheckoutCalls;
import io.seckill.orders.inquiry.Inquiries;
import io.seckill.orders.inquiry.Inquiry;
import io.seckill.orders.payment.Account;
import io.seckill.orders.payment.Books;
import io.seckill.orders.provider.Pace;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.provider.ProviderBooks;
import io.seckill.orders.provider.ProviderException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Puts an inquiry to its provider, and has the books follow the answer. */
@Component
public record InquiryCalls(
        Inquiries inquiries, Reconciliations reconciliations, CheckoutCalls checkouts, Books books, Clock clock) {
    /** For as long as a provider repeats the notice of a payment, one about its refund may have overtaken it. */
    private static final Duration WAIT_FOR_THE_PAYMENT = Duration.ofDays(3);

    private static final Duration BETWEEN_BILLS = Duration.ofHours(1);

    /** It does nothing unless the inquiry is due. */
    public void call(Provider provider, long seq) {
        Inquiry inquiry = inquiries.findDue(seq).orElse(null);
        if (inquiry == null) {
            return;
        }
        try {
            switch (inquiry.kind()) {
                case CHECKOUT -> askAboutCheckout(provider, inquiry);
                case PAYMENT -> askAboutPayment(provider, inquiry, inquiry.reference(), false);
                case BILLS -> readBills(provider, inquiry);
            }
        } catch (ProviderException noAnswer) {
            tryLater(inquiry);
            reconciliations.noteError(inquiry, noAnswer.getMessage());
        } catch (RuntimeException e) {
            tryLater(inquiry);
            throw e;
        }
    }

    private void askAboutCheckout(Provider provider, Inquiry inquiry) {
        checkouts
                .lookForPayment(provider, inquiry.reference())
                .ifPresentOrElse(
                        paid -> askAboutPayment(provider, inquiry, paid.reference(), true),
                        () -> reconciliations.finish(inquiry, false, null));
    }

    /** If the payment changes during the call, the inquiry stays due. */
    private void askAboutPayment(Provider provider, Inquiry inquiry, String reference, boolean justFound) {
        Account seen = books.read(provider.name(), reference).orElse(null);
        if (seen == null && clock.instant().isBefore(inquiry.askedAt().plus(WAIT_FOR_THE_PAYMENT))) {
            tryLater(inquiry);
            return;
        }
        ProviderBooks.Standing standing = seen == null
                ? null
                : provider.books()
                        .standing(seen.question(true, inquiry.refundedAtLeast(), inquiry.askedAt()))
                        .orElse(null);
        if (seen == null || standing == null) {
            reconciliations.finish(inquiry, justFound, "The account whose keys are set has no payment " + reference);
            return;
        }
        books.change(
                        seen,
                        account -> account.isStill(seen)
                                ? Optional.of(account.follow(standing))
                                : Optional.<Boolean>empty())
                .ifPresent(changed -> reconciliations.finish(inquiry, changed || justFound, standing.gap()));
    }

    private void readBills(Provider provider, Inquiry inquiry) {
        Instant now = clock.instant();
        provider.books()
                .changedSince(inquiry.askedAt())
                .forEach(payment -> inquiries.askAboutPayment(provider.name(), payment, 0));
        inquiries.postpone(inquiry, now, now.plus(BETWEEN_BILLS));
    }

    private void tryLater(Inquiry inquiry) {
        inquiries.postpone(inquiry, inquiry.askedAt(), Pace.nextTry(inquiry.askedAt(), clock.instant()));
    }
}
