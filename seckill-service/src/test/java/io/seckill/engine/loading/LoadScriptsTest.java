package io.seckill.engine.loading;

import static io.seckill.engine.loading.LoadScripts.Result.LOADED;
import static io.seckill.engine.loading.LoadScripts.Result.OPENED;
import static io.seckill.engine.loading.LoadScripts.Result.STARTED;
import static io.seckill.engine.loading.LoadScripts.Result.SUPERSEDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.admission.TestBuyer;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.ShardNotReady;
import io.seckill.engine.store.TestRedis;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoadScriptsTest {
    private final LoadScripts scripts = new LoadScripts(TestRedis.STORE);
    private final SaleDefinition sale = TestRedis.definition(TestRedis.PAST, null, 1, 0, 5);
    private final LoadedSale first = new LoadedSale(sale, ShardKeys.first(sale.id(), 1));

    @Test
    void aLoadedSaleSellsOnlyOnceItIsOpened() {
        assertThat(scripts.load(sale, 1).block()).isEqualTo(LOADED);
        assertThat(scripts.load(sale, 1).block()).isEqualTo(LOADED);
        assertThatThrownBy(() -> TestBuyer.buy(first, "alice", "k", "a")).isInstanceOf(ShardNotReady.class);

        assertThat(scripts.open(sale.id(), 1).block()).isEqualTo(OPENED);
        assertThat(TestBuyer.buy(first, "alice", "k", "a").generation()).isEqualTo(1);
    }

    @Test
    void noRepeatOrLaterLoadRefillsAnOpenSale() {
        TestRedis.load(sale);
        TestBuyer.buy(first, "alice", "k", "a");
        List<String> before = TestRedis.dump(first);

        assertThat(scripts.load(sale, 1).block()).isEqualTo(SUPERSEDED);
        assertThat(scripts.load(sale, 2).block()).isEqualTo(SUPERSEDED);
        assertThat(scripts.open(sale.id(), 1).block()).isEqualTo(OPENED);
        assertThat(scripts.open(sale.id(), 2).block()).isEqualTo(SUPERSEDED);
        assertThat(TestRedis.dump(first)).isEqualTo(before);
    }

    @Test
    void aNewerStampShutsOutAnOlderLoader() {
        scripts.load(sale, 9).block();
        scripts.load(sale, 10).block();

        assertThat(scripts.load(sale, 9).block()).isEqualTo(SUPERSEDED);
        assertThat(scripts.open(sale.id(), 9).block()).isEqualTo(SUPERSEDED);
        assertThat(scripts.open(sale.id(), 10).block()).isEqualTo(OPENED);
    }

    @Test
    void aSaleThatHasBeenOpenIsLoadedAgainOnlyBeforeItsStart() {
        assertThat(scripts.load(TestRedis.definition(TestRedis.PAST, null, 1, 1, 5), 2)
                        .block())
                .isEqualTo(STARTED);
        assertThat(scripts.load(TestRedis.definition(TestRedis.FUTURE, null, 1, 1, 5), 2)
                        .block())
                .isEqualTo(LOADED);
    }
}
