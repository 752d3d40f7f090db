package io.seckill.orders.payment;

import io.seckill.orders.feed.Feed;
import io.seckill.orders.provider.Pace;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.provider.ProviderBooks;
import io.seckill.orders.provider.ProviderException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Has a provider carry out a refund. It looks first, so that it asks for none twice, and for no more than is left. */
@Component
public record RefundCalls(RefundMapper rows, Books books, Feed feed, Clock clock) {
    /** The notice that a refund has come back can be lost like any other. */
    private static final List<Duration> LOOKS_AFTER_SUCCESS = List.of(Duration.ofDays(3), Duration.ofDays(31));

    /** A call that is about to be made. */
    private record Sending(ProviderBooks.KnownRefund refund, int version, boolean refusedBefore) {}

    /** It does nothing unless the refund is due. */
    public void call(Provider provider, long seq) {
        Refund due = rows.findDue(seq, clock.instant()).orElse(null);
        if (due == null) {
            return;
        }
        Account seen = books.read(provider.name(), due.paymentReference).orElseThrow();
        // Something may have happened to the payment that the engine has not heard of.
        boolean thorough = due.status != Refund.Status.PENDING
                || due.refusedAt != null
                || due.attempt > 1
                || seen.hasOpenDispute();
        try {
            Optional<ProviderBooks.Standing> standing =
                    provider.books().standing(seen.question(thorough, 0, Instant.EPOCH));
            books.change(
                            seen,
                            account -> account.isStill(seen)
                                    ? prepare(provider, account, due.reference, standing)
                                    : Optional.<Sending>empty())
                    .ifPresent(sending -> send(provider, seen, due.reference, sending));
        } catch (ProviderException noAnswer) {
            books.change(
                    seen,
                    account -> account.refund(due.reference)
                            .filter(refund -> refund.dueAt != null)
                            .map(refund -> postpone(refund, account.now, noAnswer.getMessage())));
        }
    }

    private Optional<Sending> prepare(
            Provider provider, Account account, String reference, Optional<ProviderBooks.Standing> standing) {
        standing.ifPresent(account::follow);
        Refund refund = account.refund(reference).orElseThrow();
        if (refund.status == Refund.Status.PENDING && standing.isEmpty()) {
            refund.fail("The account whose keys are set has no such payment");
        }
        if (refund.status != Refund.Status.PENDING || refund.providerId != null) {
            planNextLook(provider, refund, account.now);
            return Optional.empty();
        }
        if (account.hasOpenDispute()) {
            postpone(refund, account.now, "It waits until the payment's dispute is decided");
            return Optional.empty();
        }
        boolean refusedBefore = refund.refusedAt != null;
        refund.sentAt = account.now;
        refund.refusedAt = null;
        return Optional.of(new Sending(refund.known(), refund.version, refusedBefore));
    }

    private void send(Provider provider, Account seen, String reference, Sending sending) {
        // Otherwise a restore could bring back as paid an order whose money has gone back.
        ProviderBooks.RefundAnswer answer = feed.awaitPublished()
                ? provider.books().refund(seen.taken(), sending.refund())
                : new ProviderBooks.NotYet("It waits until Kafka has it");
        books.change(
                seen,
                account -> account.refund(reference)
                        .filter(refund -> refund.version == sending.version())
                        .map(refund -> store(provider, account, refund, answer, sending.refusedBefore())));
    }

    private Refund store(
            Provider provider,
            Account account,
            Refund refund,
            ProviderBooks.RefundAnswer answer,
            boolean refusedBefore) {
        if (answer instanceof ProviderBooks.Made made) {
            account.follow(made);
            planNextLook(provider, refund, account.now);
        } else if (answer instanceof ProviderBooks.NotYet notYet) {
            postpone(refund, account.now, notYet.error());
        } else if (answer instanceof ProviderBooks.Refused refused) {
            refund.refusedAt = account.now;
            refund.error = refused.error();
            refund.dueAt = account.now.plus(refused.pause());
            if (refusedBefore) {
                refund.fail(refused.error());
            }
        }
        return refund;
    }

    private static void planNextLook(Provider provider, Refund refund, Instant now) {
        if (refund.status == Refund.Status.PENDING) {
            postpone(refund, now, refund.error);
        } else if (refund.status == Refund.Status.SUCCEEDED) {
            refund.error = null;
            refund.dueAt = LOOKS_AFTER_SUCCESS.stream()
                    .map(refund.requestedAt::plus)
                    .filter(time ->
                            refund.provider != null && provider.books().refundsCanComeBack() && time.isAfter(now))
                    .findFirst()
                    .orElse(null);
        }
    }

    private static Refund postpone(Refund refund, Instant now, @Nullable String error) {
        refund.dueAt = Pace.nextTry(refund.requestedAt, now);
        refund.error = error;
        return refund;
    }
}
