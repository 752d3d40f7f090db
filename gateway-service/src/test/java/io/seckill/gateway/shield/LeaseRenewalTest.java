package io.seckill.gateway.shield;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Sinks;

class LeaseRenewalTest {
    private static final byte[] A = "{\"metadata\": {\"sku\": \"b\"}, \"sku\": \"a\"}".getBytes(UTF_8);

    private static final Lease.Newcomer NEWCOMER = new Lease.Newcomer("{}", false);

    private final AtomicLong nanos = new AtomicLong(Long.MAX_VALUE - 1);
    private final List<String> cursors = new ArrayList<>();
    private Sinks.One<Lease> answer;
    private final LeaseRenewal renewal = new LeaseRenewal(
            cursor -> {
                cursors.add(cursor);
                answer = Sinks.one();
                return answer.asMono();
            },
            nanos::get);

    @Test
    void refusesLosersOfASoldOutItemAndNobodyElse() {
        grant(lease(SaleState.OPEN, 1000, true, true, "winner"));

        assertThat(renewal.refusal("loser", A)).isSameAs(Refusals.SOLD_OUT);
        assertThat(renewal.refusal("winner", A)).isNull();
        for (String body : List.of("{\"sku\": \"b\"}", "{\"sku\": \"unknown\"}", "{}", "", "{broken", "[]")) {
            assertThat(renewal.refusal("loser", body.getBytes(UTF_8))).as(body).isNull();
        }
    }

    @ParameterizedTest
    @CsvSource({"SCHEDULED, NOT_STARTED", "ENDED, ENDED"})
    void aStateComesBeforeSoldOutButNeverBeforeAReplay(SaleState state, Code code) {
        grant(lease(state, 1000, true, true, "winner"));

        assertThat(renewal.refusal("loser", A).code()).isEqualTo(code);
        assertThat(renewal.refusal("winner", A)).isNull();
    }

    @Test
    void aLeaseCountsFromTheQuestionAndNotFromTheAnswer() {
        renewal.renewIfDue();
        pass(900);
        answer.tryEmitValue(lease(SaleState.OPEN, 1000, true, true));

        pass(99);
        assertThat(renewal.refusal("loser", A)).isNotNull();
        pass(1);
        assertThat(renewal.refusal("loser", A)).isNull();
    }

    @Test
    void aFailedRenewalLeavesTheLeaseToRunOutAndIsTriedAgain() {
        grant(lease(SaleState.OPEN, 1000, true, true));
        pass(400);
        renewal.renewIfDue();
        pass(400);
        renewal.renewIfDue();
        assertThat(cursors).containsExactly("", "next");

        answer.tryEmitError(new IllegalStateException("away"));
        assertThat(renewal.refusal("loser", A)).isNotNull();
        pass(200);
        assertThat(renewal.refusal("loser", A)).isNull();
        grant(lease(SaleState.OPEN, 1000, false, true));
        assertThat(renewal.refusal("loser", A)).isNotNull();
    }

    @Test
    void nobodyIsRefusedUntilEveryWinnerIsKnownAndARestartForgetsTheOldOnes() {
        grant(lease(SaleState.OPEN, 1000, true, false, "first"));
        assertThat(renewal.refusal("second", A)).isNull();

        grant(lease(SaleState.OPEN, 1000, false, true, "second"));
        assertThat(Stream.of("first", "second", "loser").filter(buyer -> renewal.refusal(buyer, A) != null))
                .containsExactly("loser");

        pass(400);
        grant(lease(SaleState.OPEN, 1000, true, true, "second"));
        assertThat(renewal.refusal("first", A)).isNotNull();
    }

    @Test
    void amongManyWinnersNoneIsMissedAndFewLosersSlipThrough() {
        Fingerprints winners = new Fingerprints();
        winners.addAll(IntStream.range(0, 400_000)
                .mapToObj(n -> Lease.fingerprint("buyer-" + n))
                .toList());

        assertThat(IntStream.range(0, 400_000).allMatch(n -> winners.mayInclude("buyer-" + n)))
                .isTrue();
        assertThat(IntStream.range(400_000, 500_000)
                        .filter(n -> winners.mayInclude("buyer-" + n))
                        .count())
                .isLessThan(500);
    }

    @Test
    void onlyOneWhoHasNotWonIsANewcomerAndOnlyWhileTheLeaseHolds() {
        grant(lease(SaleState.PAUSED, 1000, true, true, "winner"));

        assertThat(renewal.newcomer("visitor")).isEqualTo(NEWCOMER);
        assertThat(renewal.newcomer("winner")).isNull();
        pass(1000);
        assertThat(renewal.newcomer("visitor")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"sku": "paid"} | SOLD_OUT
            {"sku": "paid", "alternatives": ["full"]} | QUEUE_FULL
            {"alternatives": ["paid"], "sku": "full"} | QUEUE_FULL
            {"sku": "full", "alternatives": ["paid", "open"]} |
            {"sku": "open", "alternatives": ["full"]} |
            """)
    void aJoinIsRefusedOnlyIfAllItsChoicesAre(String body, Code code) {
        Map<String, Lease.Refusal> refusals = Map.of("paid", Lease.Refusal.SOLD_OUT, "full", Lease.Refusal.QUEUE_FULL);
        grant(new Lease(List.of("paid", "full", "open"), refusals, 1000, List.of(), true, true, "", false, null));

        Problem refusal = renewal.refusal("late", body.getBytes(UTF_8));

        assertThat(refusal == null ? null : refusal.code()).isEqualTo(code);
    }

    @Test
    void aTrickleTakesNoLeaseAndACrowdDoes() {
        for (int n = 0; n < 3 * LeaseRenewal.CROWD; n++) {
            pass(20);
            renewal.renewIfCrowded();
        }
        assertThat(cursors).isEmpty();

        IntStream.range(0, LeaseRenewal.CROWD).forEach(n -> renewal.renewIfCrowded());
        assertThat(cursors).hasSize(1);
    }

    private void grant(Lease lease) {
        renewal.renewIfDue();
        assertThat(answer.tryEmitValue(lease)).isEqualTo(Sinks.EmitResult.OK);
    }

    private void pass(long millis) {
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    private static Lease lease(SaleState state, long millis, boolean restart, boolean complete, String... winners) {
        Lease.Refusal ofState = Lease.Refusal.in(state);
        return new Lease(
                List.of("a", "b"),
                ofState == null ? Map.of("a", Lease.Refusal.SOLD_OUT) : Map.of("a", ofState, "b", ofState),
                millis,
                Stream.of(winners).map(Lease::fingerprint).toList(),
                restart,
                complete,
                "next",
                false,
                ofState == null ? null : NEWCOMER);
    }
}
