package io.seckill.rehearsal.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.rehearsal.verdict.Mismatch.Kind;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictTest {
    private static final Answer ANN_WON = new Answer.Won("ann", "o1", "AWAITING_PAYMENT");
    private static final Answer BOB_WON = new Answer.Won("bob", "o2", "AWAITING_PAYMENT");
    private static final Answer CY_REFUSED = new Answer.SoldOut("cy");
    private static final StoredOrder ANNS = order("o1", "ann");
    private static final StoredOrder BOBS = order("o2", "bob");

    @Test
    void aSaleThatSoldExactlyItsStockPasses() {
        assertThat(Verdict.of(2, 1, List.of(ANN_WON, BOB_WON, CY_REFUSED), List.of(ANNS, BOBS)))
                .isEqualTo(new Verdict(2, 1, 2, List.of()));
    }

    @Test
    void unitsMayBeLeftWhenNobodyWasRefused() {
        assertThat(Verdict.of(5, 1, List.of(ANN_WON), List.of(ANNS)).passed()).isTrue();
    }

    @Test
    void moreOrdersThanUnitsIsOversold() {
        assertOnly(Verdict.of(1, 1, List.of(ANN_WON, BOB_WON), List.of(ANNS, BOBS)), Kind.OVERSOLD, 1, "2 of 1 units");
    }

    @Test
    void aWinnerWithNoOrderIsLost() {
        assertOnly(Verdict.of(2, 1, List.of(ANN_WON, BOB_WON, CY_REFUSED), List.of(ANNS)), Kind.LOST, 1, "o2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PENDING", "ACCEPTED", "REJECTED", "CANCELLED", "EXPIRED"})
    void aWinnerWhoseOrderHoldsNoUnitIsLost(String status) {
        assertOnly(
                Verdict.of(1, 1, List.of(ANN_WON), List.of(new StoredOrder("o1", "ann", 1, status))),
                Kind.LOST,
                1,
                status);
    }

    @Test
    void oneOrderGivenToTwoBuyersIsLostForOne() {
        assertOnly(
                Verdict.of(2, 1, List.of(ANN_WON, new Answer.Won("bob", "o1", "AWAITING_PAYMENT")), List.of(ANNS)),
                Kind.LOST,
                1,
                "belongs to ann");
    }

    @Test
    void anOrderOfABuyerWhoWasRefusedIsCaught() {
        assertOnly(
                Verdict.of(2, 1, List.of(ANN_WON, CY_REFUSED), List.of(ANNS, order("o3", "cy"))), Kind.UNTOLD, 1, "o3");
    }

    @Test
    void anOrderForMoreThanTheLimitIsCaught() {
        assertOnly(
                Verdict.of(2, 1, List.of(ANN_WON), List.of(new StoredOrder("o1", "ann", 2, "AWAITING_PAYMENT"))),
                Kind.OVER_LIMIT,
                1,
                "ann holds 2");
    }

    @Test
    void aSecondOrderFromARetryIsCaught() {
        assertThat(Verdict.of(2, 1, List.of(ANN_WON), List.of(ANNS, order("o9", "ann")))
                        .mismatches())
                .extracting(Mismatch::kind)
                .containsExactly(Kind.UNTOLD, Kind.OVER_LIMIT);
    }

    @Test
    void unitsLeftWhileABuyerWasRefusedAreCaught() {
        assertOnly(Verdict.of(4, 1, List.of(ANN_WON, CY_REFUSED), List.of(ANNS)), Kind.UNSOLD, 3, "1 of 4 units");
    }

    @Test
    void anUnexpectedAnswerIsCaught() {
        assertOnly(
                Verdict.of(1, 1, List.of(ANN_WON, new Answer.Unexpected("bob", "500")), List.of(ANNS)),
                Kind.UNEXPECTED,
                1,
                "bob got 500");
    }

    @Test
    void oneSizeOversoldIsNotMadeGoodByAnotherLeftOver() {
        assertOnly(
                Verdict.ofItems(
                        Map.of("a", 1, "b", 1),
                        1,
                        Map.of("a", List.of(ANN_WON, BOB_WON)),
                        Map.of("a", List.of(ANNS, BOBS))),
                Kind.OVERSOLD,
                1,
                "2 of 1");
    }

    @Test
    void aCancelledUnitMayBeLeftButAPaymentMustShow() {
        assertOnly(
                Verdict.of(
                        2,
                        1,
                        List.of(
                                new Answer.Won("ann", "o1", "CANCELLED"),
                                new Answer.Won("bob", "o2", "PAID"),
                                CY_REFUSED),
                        List.of(new StoredOrder("o1", "ann", 1, "CANCELLED"), BOBS)),
                Kind.LOST,
                1,
                "o2, which is AWAITING_PAYMENT");
    }

    private static void assertOnly(Verdict verdict, Kind kind, long count, String example) {
        assertThat(verdict.passed()).isFalse();
        assertThat(verdict.mismatches()).extracting(Mismatch::kind).containsExactly(kind);
        assertThat(verdict.count(kind)).isEqualTo(count);
        assertThat(verdict.mismatches().get(0).example()).contains(example);
    }

    private static StoredOrder order(String id, String buyer) {
        return new StoredOrder(id, buyer, 1, "AWAITING_PAYMENT");
    }
}
