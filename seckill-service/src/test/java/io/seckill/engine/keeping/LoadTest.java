package io.seckill.engine.keeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.ledger.Balance;
import io.seckill.common.ledger.HoldState;
import io.seckill.common.ledger.Holding;
import io.seckill.common.ledger.Snapshot;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.admission.TestBuyer;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.ShardNotReady;
import io.seckill.engine.store.TestRedis;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LoadTest {
    private final SaleDefinition definition = TestRedis.definition(TestRedis.PAST, null, 2, 4, 5);

    @Test
    void aLoadSellsOnlyOnceItIsOpenedAndEachStepMayBeRepeated() {
        Load load = load(1);
        for (int twice = 0; twice < 2; twice++) {
            load.stamp();
            load.terms(TestRedis.untouched(definition));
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

        assertThatThrownBy(load(1)::stamp).isInstanceOf(Load.Superseded.class);
        assertThatThrownBy(() -> load(1).terms(TestRedis.untouched(definition))).isInstanceOf(Load.Superseded.class);
        assertThatThrownBy(load(2)::open).isInstanceOf(Load.Superseded.class);
        assertThat(TestRedis.dump(sale(1))).isEqualTo(before);
    }

    @Test
    void aStampStopsTheOpenGenerationAndShutsOutAnOlderLoader() {
        TestRedis.load(definition);
        Load frozen = load(9);
        frozen.stamp();
        frozen.terms(TestRedis.untouched(definition));

        assertThat(load(10).stamp()).containsOnly(1L);

        assertThatThrownBy(() -> TestBuyer.buy(sale(1), "alice", "k", "a")).isInstanceOf(ShardNotReady.class);
        assertThatThrownBy(frozen::stamp).isInstanceOf(Load.Superseded.class);
        assertThatThrownBy(() -> frozen.holds(List.of(hold("x", "bob", HoldState.HELD))))
                .isInstanceOf(Load.Superseded.class);
        assertThatThrownBy(frozen::open).isInstanceOf(Load.Superseded.class);
    }

    @Test
    void theLedgersPurchasesBringBackReplaysLimitsAndAbandonments() {
        String known =
                TestBuyer.buy(TestRedis.load(definition), "alice", "k", "a").orderId();
        List<Holding> holds = List.of(
                hold(known, "alice", HoldState.HELD),
                hold("2", "alice", HoldState.REJECTED),
                hold("3", "bob", HoldState.ABANDONED),
                hold("4", "bob", HoldState.ABANDONED),
                hold("5", "carol", HoldState.RESTOCKED),
                hold("6", "carol", HoldState.RESTOCKED));
        Load load = load(2);
        load.stamp();
        load.terms(new Snapshot(definition, new Balance(1, 1, 4, 6, 0, 0, Map.of("a", 4L))));
        load.holds(holds);
        load(2).holds(holds);
        load.open();

        assertThat(TestRedis.balance(sale(2))).isEqualTo(new Balance(2, 1, 4, 6, 0, 0, Map.of("a", 4L)));
        assertThat(Stream.of("alice k", "alice 2", "alice 3", "bob 1", "carol 1")
                        .map(who -> TestBuyer.word(
                                sale(2), who.substring(0, who.length() - 2), who.substring(who.length() - 1), 1)))
                .containsExactly("REPLAY", "ADMITTED", "LIMIT_REACHED", "LIMIT_REACHED", "ADMITTED");
    }

    @Test
    void aLoadOfWhichRedisLostAPageDoesNotOpen() {
        Load load = load(1);
        load.stamp();
        load.terms(TestRedis.untouched(definition));
        load.holds(List.of(hold("1", "alice", HoldState.HELD)));
        TestRedis.REDIS.delete(sale(1).home("alice").all().get(2));

        assertThatThrownBy(load::open).isInstanceOf(Load.Superseded.class);
        assertThat(TestRedis.STORE.head(definition.id()).block().isOpen()).isFalse();
    }

    private LoadedSale sale(long generation) {
        return LoadedSale.of(definition, generation);
    }

    private Load load(long generation) {
        return new Load(TestRedis.STORE, sale(generation));
    }

    private static Holding hold(String orderId, String buyer, HoldState state) {
        return new Holding(orderId, buyer, "a", 1, 5, state, TestRedis.PAST);
    }
}
