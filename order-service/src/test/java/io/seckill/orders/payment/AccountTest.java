package io.seckill.orders.payment;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.orders.provider.ProviderBooks;
import io.seckill.orders.provider.ProviderBooks.Made;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a refund from a provider's own pages meets those that the engine knows. The payment is 10.00. */
class AccountTest {
    private static final Instant NOON = Instant.parse("2027-03-01T12:00:00Z");

    private final Payment payment = new Payment(
            1,
            "pi",
            "o",
            "s",
            1000,
            "USD",
            Payment.Outcome.APPLIED,
            null,
            null,
            NOON,
            null,
            null,
            null,
            false,
            0,
            0,
            null,
            "stripe",
            0,
            0,
            null,
            0);
    private final Account account = new Account(payment, List.of(), List.of(), NOON);

    @ParameterizedTest
    @CsvSource({
        // What was recorded by hand at noon; the provider's refunds, and their minute after noon; what is back.
        "1000, 300 700, -5, 1000",
        "300, 500, , 500",
        "300, 300, 5, 300",
        "300, 500, 5, 800",
        "500, 200, -5, 500"
    })
    void whatWasRecordedByHandIsNotCountedAgain(long manual, String theirs, Integer minute, long refunded) {
        add(manual).succeedByHand(NOON);

        follow(theirs, minute);

        assertThat(account.settled().refunded()).isEqualTo(refunded);
    }

    @ParameterizedTest
    @CsvSource({
        // What failed at noon; the provider's refund, and its minute after noon; what is owed.
        "300, 300, 5, 0",
        "500, 300, 5, 200",
        "300, 300, -5, 300",
        "600, 500, -5, 500"
    })
    void onlyALaterRefundMakesUpForOneThatFailed(long failed, String theirs, int minute, long owed) {
        add(failed).fail("refused");

        follow(theirs, minute);

        assertThat(account.settled().owed()).isEqualTo(owed);
    }

    @Test
    void aRefundWhoseCallHadNoAnswerKeepsItsAmountAndItsKey() {
        Refund sent = add(1000);
        sent.sentAt = NOON;

        follow("300", 5);

        assertThat(List.of(sent.amount, (long) sent.attempt, account.settled().owed()))
                .containsExactly(1000L, 1L, 700L);
    }

    private Refund add(long amount) {
        Refund refund = Refund.requested(payment, "ours", amount, false, "ops", NOON);
        account.refunds.add(refund);
        return refund;
    }

    private void follow(String amounts, Integer minute) {
        account.follow(new ProviderBooks.Standing(
                Stream.of(amounts.split(" "))
                        .map(amount -> new Made(
                                null,
                                "re_" + amount,
                                Long.parseLong(amount),
                                Made.State.SUCCEEDED,
                                null,
                                minute == null ? null : NOON.plusSeconds(60L * minute)))
                        .toList(),
                List.of(),
                null));
    }
}
