package io.seckill.engine.rebuild;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.redis.LoadSuperseded;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.redis.TestRedis;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GenerationLoadTest {
    private final SaleDefinition definition = TestRedis.definition(TestRedis.PAST, null, 2, 4, 5);

    @Test
    void aLoadSellsOnlyOnceItIsOpenedAndEachStepMayBeRepeated() {
        GenerationLoad load = load(1);
        for (int twice = 0; twice < 2; twice++) {
            load.stamp();
            load.rules(TestRedis.untouched(definition));
        }
        assertThatThrownBy(() -> TestBuyer.buy(sale(1), "alice", "k", "a")).isInstanceOf(ShardNotReady.class);

        load.open();
        load.open();
        assertThat(TestBuyer.buy(sale(1), "alice", "k", "a").generation()).isEqualTo(1);
    }

    @Test
    void noRepeatRefillsAnOpenGeneration() {
        TestBuyer.buy(TestRedis.load(definition), "alice", "k", "a");
        List<String> before = TestRedis.dump(sale(1));

        assertThatThrownBy(load(1)::stamp).isInstanceOf(LoadSuperseded.class);
        assertThatThrownBy(() -> load(1).rules(TestRedis.untouched(definition))).isInstanceOf(LoadSuperseded.class);
        assertThatThrownBy(load(2)::open).isInstanceOf(LoadSuperseded.class);
        assertThat(TestRedis.dump(sale(1))).isEqualTo(before);
    }

    @Test
    void aStampStopsTheOpenGenerationAndShutsOutAnOlderLoader() {
        TestRedis.load(definition);
        GenerationLoad frozen = load(9);
        frozen.stamp();
        frozen.rules(TestRedis.untouched(definition));

        assertThat(load(10).stamp()).containsOnly(1L);

        assertThatThrownBy(() -> TestBuyer.buy(sale(1), "alice", "k", "a")).isInstanceOf(ShardNotReady.class);
        assertThatThrownBy(frozen::stamp).isInstanceOf(LoadSuperseded.class);
        assertThatThrownBy(() -> frozen.reservations(List.of(reservation("x", "bob", ReservationState.HELD))))
                .isInstanceOf(LoadSuperseded.class);
        assertThatThrownBy(frozen::open).isInstanceOf(LoadSuperseded.class);
    }

    @Test
    void theLedgersPurchasesBringBackReplaysLimitsAndAbandonments() {
        String known =
                TestBuyer.buy(TestRedis.load(definition), "alice", "k", "a").orderId();
        List<Reservation> reservations = List.of(
                reservation(known, "alice", ReservationState.HELD),
                reservation("2", "alice", ReservationState.REJECTED),
                reservation("3", "bob", ReservationState.ABANDONED),
                reservation("4", "bob", ReservationState.ABANDONED),
                reservation("5", "carol", ReservationState.RESTOCKED),
                reservation("6", "carol", ReservationState.RESTOCKED));
        GenerationLoad load = load(2);
        load.stamp();
        load.rules(new Snapshot(definition, new Balance(1, 1, 4, 6, 0, 0, Map.of("a", 4L))));
        load.reservations(reservations);
        load(2).reservations(reservations);
        load.open();

        assertThat(TestRedis.balance(sale(2))).isEqualTo(new Balance(2, 1, 4, 6, 0, 0, Map.of("a", 4L)));
        assertThat(Stream.of("alice k", "alice 2", "alice 3", "bob 1", "carol 1")
                        .map(who -> TestBuyer.word(
                                sale(2), who.substring(0, who.length() - 2), who.substring(who.length() - 1), 1)))
                .containsExactly("REPLAY", "ADMITTED", "LIMIT_REACHED", "LIMIT_REACHED", "ADMITTED");
    }

    @Test
    void aLoadOfWhichRedisLostAPageDoesNotOpen() {
        GenerationLoad load = load(1);
        load.stamp();
        load.rules(TestRedis.untouched(definition));
        load.reservations(List.of(reservation("1", "alice", ReservationState.HELD)));
        TestRedis.REDIS.delete(sale(1).home("alice").all().get(2));

        assertThatThrownBy(load::open).isInstanceOf(LoadSuperseded.class);
        assertThat(TestRedis.STORE.head(definition.id()).block().isOpen()).isFalse();
    }

    private LoadedSale sale(long generation) {
        return LoadedSale.of(definition, generation);
    }

    private GenerationLoad load(long generation) {
        return new GenerationLoad(TestRedis.STORE, sale(generation));
    }

    private static Reservation reservation(String orderId, String buyer, ReservationState state) {
        return new Reservation(orderId, buyer, "a", 1, 5, state, TestRedis.PAST, null, null);
    }
}
