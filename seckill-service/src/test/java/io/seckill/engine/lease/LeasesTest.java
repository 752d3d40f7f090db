package io.seckill.engine.lease;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.eligibility.TestEligibility;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.reservation.Newcomers;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeasesTest {
    private final LeaseController leases = new LeaseController(
            null, TestRedis.READER, new Newcomers(TestEligibility.knowingWhoIsBlocked()), TestRedis.STORE);

    @Test
    void aLeaseNamesWhatIsSoldOutAndOnlyTheNewWinners() {
        LoadedSale sale = TestRedis.open(2, 1, 5);
        TestBuyer.buy(sale, "alice", "1", "a");
        Lease first = leases.grant(sale, "").block();
        TestBuyer.buy(sale, "alice", "2", "b");
        TestBuyer.buy(sale, "bob", "1", "b");

        assertThat(first)
                .isEqualTo(new Lease(
                        List.of("a", "b"),
                        Map.of("a", Lease.Refusal.SOLD_OUT),
                        1000,
                        List.of(Lease.fingerprint("alice")),
                        true,
                        true,
                        "1-1",
                        false,
                        null));
        assertThat(leases.grant(sale, first.cursor()).block())
                .extracting(Lease::buyers, Lease::restart)
                .containsExactly(List.of(Lease.fingerprint("bob")), false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7-1", "1-99"})
    void aCursorOfAnotherGenerationOrBeyondTheListStartsAgain(String cursor) {
        LoadedSale sale = TestRedis.open(1, 1);
        TestBuyer.buy(sale, "alice", "1", "a");

        assertThat(leases.grant(sale, cursor).block())
                .extracting(Lease::buyers, Lease::restart)
                .containsExactly(List.of(Lease.fingerprint("alice")), true);
    }

    @Test
    void aLeaseIsIncompleteUntilEveryWinnerIsRead() {
        LoadedSale sale = TestRedis.open(1, 1);
        TestBuyer.buy(sale, "alice", "1", "a");
        TestRedis.REDIS
                .opsForList()
                .rightPushAll(
                        TestRedis.keys(sale).all().get(4), Collections.nCopies(LeaseController.BUYERS_PER_LEASE, "7"));

        Lease first = leases.grant(sale, "").block();

        assertThat(first.complete()).isFalse();
        assertThat(leases.grant(sale, first.cursor()).block())
                .extracting(Lease::buyers, Lease::complete)
                .containsExactly(List.of(7), true);
    }

    @Test
    void noLeaseOnNotStartedReachesPastTheStart() {
        Instant start = TestRedis.now().plusMillis(1_500);
        LoadedSale sale = TestRedis.load(TestRedis.definition(start, null, 1, 1, 1));

        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofSeconds(60))
                .until(() -> {
                    Instant asked = TestRedis.now();
                    Lease lease = leases.grant(sale, "").block();
                    assertThat(lease.refusals().isEmpty()
                                    || asked.plusMillis(lease.millis()).isBefore(start))
                            .as("%s at %s", lease, asked)
                            .isTrue();
                    return lease.refusals().isEmpty();
                });
    }

    @Test
    void aLostSaleGetsNoLease() {
        LoadedSale sale = TestRedis.open(1, 1);
        TestRedis.REDIS.delete(TestRedis.keys(sale).sale());

        assertThatThrownBy(() -> leases.grant(sale, "").block()).isInstanceOf(ShardNotReady.class);
    }

    @Test
    void aShardedSaleIsSoldOutOnlyWhenEveryShardIsAndItsLeaseHasAllWinners() {
        LoadedSale sale = TestRedis.load(TestRedis.definition(TestRedis.PAST, null, 1, 7, 20));
        IntStream.range(0, 19).forEach(n -> TestBuyer.buy(sale, "b" + n, "k", "a"));
        Lease first = leases.grant(sale, "").block();
        TestBuyer.buy(sale, "last", "k", "a");

        assertThat(first.refusals()).isEmpty();
        assertThat(first.buyers()).hasSize(19);
        assertThat(leases.grant(sale, first.cursor()).block())
                .extracting(Lease::refusals, Lease::buyers)
                .containsExactly(Map.of("a", Lease.Refusal.SOLD_OUT), List.of(Lease.fingerprint("last")));
    }

    @Test
    void anItemThatOnlyTheFirstShardLacksIsNotSoldOut() {
        LoadedSale sale = TestRedis.load(TestRedis.definition(TestRedis.PAST, null, 1, 2, 2, 1));
        List<String> atFirst = IntStream.range(0, 50)
                .mapToObj(n -> "b" + n)
                .filter(buyer -> sale.home(buyer).shard() == 0)
                .toList();
        TestBuyer.buy(sale, atFirst.get(0), "k", "a");
        TestBuyer.buy(sale, atFirst.get(1), "k", "b");

        assertThat(leases.grant(sale, "").block().refusals()).isEqualTo(Map.of("b", Lease.Refusal.SOLD_OUT));
    }

    @Test
    void aLeaseAnswersForNewcomersOnlyWhileNobodyCanWinAndAllAreLetIn() {
        SaleDefinition coming = TestRedis.definition(TestRedis.FUTURE, null, 1, 1, 1);
        SaleDefinition invited = TestRedis.next(
                TestRedis.definition(TestRedis.FUTURE, null, 1, 1, 1),
                json -> TestRedis.terms(json).put("audience", "members"));

        assertThat(leases.grant(TestRedis.load(coming), "").block().newcomer().ownPurchases())
                .contains("\"items\":[]", "\"held\":0", "\"refusal\":null");
        assertThat(leases.grant(TestRedis.load(invited), "").block().newcomer()).isNull();
        assertThat(leases.grant(TestRedis.open(1, 1), "").block().newcomer()).isNull();
    }
}
