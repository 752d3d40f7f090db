package io.seckill.common.plumbing.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.problem.ProblemException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class AgreedClockTest {
    private final AgreedClock clock = new AgreedClock(true);
    private final long atStart = clock.offset();

    @Test
    void noSingleClockMovesIt() {
        for (long wrong : List.of(300, -300, 3)) {
            for (int place = 0; place < 4; place++) {
                long[] seconds = new long[4];
                seconds[place] = wrong;
                assertThat(after(seconds)).isZero();
            }
        }
    }

    @Test
    void aCopyThatStartsOnAWrongMachineRefusesUntilThatIsOutvoted() {
        assertThatThrownBy(() -> after(0, -300))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("clocks");
        assertThat(after(0, -300, -300, -300)).isEqualTo(-300);
    }

    @Test
    void twoAgainstTwoHoldsItBackUnlessMoreHaveShownItsTimeBefore() {
        assertThat(after(0, 0)).isZero();
        assertThatThrownBy(() -> after(0, 0, 300, 300)).isInstanceOf(ProblemException.class);
        assertThat(after(0, 0, 0, 0)).isZero();
        assertThat(after(0, 0, 300, 300)).isZero();
    }

    @Test
    void opponentsThatFallSilentStillHoldItBack() {
        assertThatThrownBy(() -> after(0, 0, 300, 300)).isInstanceOf(ProblemException.class);
        assertThatThrownBy(() -> after(0, 0)).isInstanceOf(ProblemException.class);
        assertThat(after(0, 0, 0, 0)).isZero();

        assertThatThrownBy(() -> after(300, 300, -300, -300)).isInstanceOf(ProblemException.class);
        assertThat(after(0, 0, 0, 0)).isZero();
    }

    @Test
    void aClockThatDriftsDoesNotTakeItAlong() {
        for (long seconds = 0; seconds < 10; seconds++) {
            assertThat(after(0, 0, 0, seconds)).isBetween(0L, 2L);
        }
        for (long seconds = 0; seconds < 10; seconds++) {
            assertThat(after(0, seconds)).isBetween(0L, 2L);
        }
    }

    @Test
    void twoThatJumpWhileTheOthersAreAwayAreNoMajority() {
        after(0, 0, 0, 0);

        assertThat(after(300, 300)).isZero();
        assertThat(after(300, 300, 300, 300)).isEqualTo(300);
    }

    @Test
    void itFollowsTheLastOfThoseThatAgreeButASlowReadingAddsNoError() {
        assertThat(after(0, 0, 0, 1)).isOne();

        clock.follow(
                List.of(new Reading("own", atStart, atStart), new Reading("slow", atStart - 900, atStart + 90_000)));
        assertThat(clock.offset()).isEqualTo(atStart);
    }

    @Test
    void aGatewayGoesByItsOwnClockWhileItKnowsNoOther() {
        long before = System.currentTimeMillis();

        assertThat(new AgreedClock(false).millis()).isGreaterThanOrEqualTo(before);
    }

    /** How many seconds it has moved, once it has compared clocks that are so many from its time at the start. */
    private long after(long... seconds) {
        clock.follow(LongStream.of(seconds)
                .map(ahead -> atStart + ahead * 1_000_000)
                .mapToObj(offset -> new Reading("any", offset, offset))
                .toList());
        assertThat(clock.millis()).isPositive();
        return (clock.offset() - atStart) / 1_000_000;
    }
}
