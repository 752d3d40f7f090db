package io.seckill.engine.sync;

import static io.seckill.engine.redis.TestRedis.UPDATES;
import static io.seckill.engine.redis.TestRedis.next;
import static io.seckill.engine.redis.TestRedis.terms;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.shard.ShardState;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Mono;
import tools.jackson.databind.node.ObjectNode;

class SaleUpdatesTest {
    private final LoadedSale sale = TestRedis.open(1, 1);

    @Test
    void versionsMayBeSkippedRepeatedOrLate() {
        TestBuyer.buy(sale, "alice", "k", "a");
        SaleDefinition second = next(sale.definition(), stock(3));
        SaleDefinition third = next(second, stock(7).andThen(json -> json.put("phase", "PAUSED")));

        Stream.of(third, third, second)
                .forEach(version ->
                        assertThat(UPDATES.apply(sale, version).block()).isTrue());

        assertThat(TestRedis.balance(sale).left()).containsEntry("a", 6L);
        assertThat(TestBuyer.word(sale, "bob", "k", 1)).isEqualTo("PAUSED");
        assertThat(TestBuyer.word(sale, "alice", "k", 1)).isEqualTo("REPLAY");
    }

    @Test
    void aCutOfHeldUnitsOrOfShardsIsLeftToARebuild() {
        TestBuyer.buy(sale, "alice", "k", "a");
        LoadedSale sharded = TestRedis.load(TestRedis.definition(TestRedis.PAST, null, 1, 4, 8));
        List<String> before = TestRedis.dump(sale);

        assertThat(UPDATES.apply(sale, next(sale.definition(), stock(0))).block())
                .isFalse();
        assertThat(UPDATES.apply(sharded, next(sharded.definition(), stock(7))).block())
                .isFalse();
        assertThat(TestRedis.dump(sale)).isEqualTo(before);
    }

    @Test
    void aReleaseCountsOnceAndNoneIsSkipped() {
        NumberedRelease release = new NumberedRelease(
                1, TestBuyer.buy(sale, "alice", "k", "a").orderId(), "alice", ReservationState.ABANDONED);

        assertThatThrownBy(() -> UPDATES.release(
                                sale, List.of(new NumberedRelease(2, "x", "bob", ReservationState.ABANDONED)))
                        .block())
                .isInstanceOf(ShardNotReady.class);
        UPDATES.release(sale, List.of(release)).block();
        UPDATES.release(sale, List.of(release, new NumberedRelease(2, "unknown", "bob", ReservationState.ABANDONED)))
                .block();

        assertThat(TestRedis.balance(sale))
                .extracting(Balance::releases, Balance::left)
                .containsExactly(2L, Map.of("a", 1L));
        assertThat(TestBuyer.word(sale, "alice", "k", 1)).isEqualTo("REPLAY");
        assertThat(TestBuyer.word(sale, "alice", "again", 1)).isEqualTo("ADMITTED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"release", "rise", "resume"})
    void nothingIsLoosenedWhileALeaseIsOut(String change) {
        String orderId = TestBuyer.buy(sale, "alice", "k", "a").orderId();
        SaleDefinition paused = next(sale.definition(), json -> json.put("phase", "PAUSED"));
        UPDATES.apply(sale, paused).block();
        Instant leaseEnds = TestRedis.now()
                .plusMillis(TestRedis.READER
                        .lease(sale, sale.definition().skus(), 1_000, List.of(0L), 0)
                        .block()
                        .least(ShardState::leaseMillis));

        Mono<?> loosening = switch (change) {
            case "release" ->
                UPDATES.release(sale, List.of(new NumberedRelease(1, orderId, "alice", ReservationState.ABANDONED)));
            case "rise" -> UPDATES.apply(sale, next(paused, stock(2)));
            default -> UPDATES.apply(sale, next(paused, json -> json.put("phase", "RUNNING")));
        };
        loosening.block();

        assertThat(TestRedis.now()).isAfterOrEqualTo(leaseEnds);
        assertThat(TestRedis.REDIS.opsForHash().hasKey(TestRedis.keys(sale).sale(), "noLeasesUntil"))
                .isFalse();
    }

    @Test
    void aWaitingChangeStopsNewLeases() {
        String orderId = TestBuyer.buy(sale, "alice", "k", "a").orderId();
        TestRedis.READER
                .lease(sale, sale.definition().skus(), 600_000, List.of(0L), 0)
                .block();

        assertThatThrownBy(() -> UPDATES.release(
                                sale, List.of(new NumberedRelease(1, orderId, "alice", ReservationState.ABANDONED)))
                        .block())
                .isInstanceOf(ProblemException.class);

        assertThat(TestRedis.READER
                        .lease(sale, sale.definition().skus(), 1_000, List.of(0L), 0)
                        .block()
                        .least(ShardState::leaseMillis))
                .isZero();
        assertThat(TestBuyer.word(sale, "bob", "k", 1)).isEqualTo("SOLD_OUT");
    }

    @Test
    void aFencedSaleDoesNotStartUntilItsNextVersionAndASellingOneIsNotFenced() {
        LoadedSale scheduled = TestRedis.load(TestRedis.definition(TestRedis.FUTURE, null, 1, 1, 1));
        UPDATES.fence(scheduled, 1).then(UPDATES.fence(sale, 1)).block();
        TestRedis.REDIS.opsForHash().put(TestRedis.keys(scheduled).sale(), "startsAt", "1");

        assertThat(TestBuyer.word(scheduled, "alice", "k", 1)).isEqualTo("PAUSED");
        assertThat(TestBuyer.word(sale, "alice", "k", 1)).isEqualTo("ADMITTED");

        UPDATES.apply(
                        scheduled,
                        next(scheduled.definition(), json -> terms(json).put("startsAt", TestRedis.PAST.toString())))
                .block();
        assertThat(TestBuyer.word(scheduled, "alice", "k", 1)).isEqualTo("ADMITTED");
    }

    private static Consumer<ObjectNode> stock(int units) {
        return json -> json.withObject("/items/0").put("stock", units);
    }
}
