package io.seckill.engine.loading;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.json.Json;
import io.seckill.common.request.Page;
import io.seckill.common.sale.NewGeneration;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.store.Head;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.TestRedis;
import io.seckill.fixture.servers.Servers;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaleLoaderTest {
    private static final SaleLocks LOCKS = new SaleLocks(Servers.redisUrl());

    @AfterAll
    static void closeLocks() {
        LOCKS.destroy();
    }

    @Test
    void copiesThatLoadAtOnceTakeOneGeneration() {
        OneSale stock = new OneSale(TestRedis.PAST);

        List<CompletableFuture<Void>> copies = IntStream.range(0, 4)
                .mapToObj(copy -> CompletableFuture.runAsync(loader(stock)::loadAll, task -> new Thread(task).start()))
                .toList();
        copies.forEach(CompletableFuture::join);

        assertThat(stock.head().isOpen()).isTrue();
        assertThat(stock.last).isEqualTo(1);
    }

    @Test
    void aSaleLostBeforeItsStartIsLoadedAgainAndOneLostAfterItIsNot() {
        OneSale scheduled = new OneSale(TestRedis.FUTURE);
        OneSale running = new OneSale(TestRedis.PAST);
        for (OneSale stock : List.of(scheduled, running)) {
            loader(stock).loadAll();
            TestRedis.REDIS.delete(ShardKeys.first(stock.sale.id(), 1).all());
        }

        assertThat(loader(scheduled).load(scheduled.sale.id())).isEqualTo(SaleLoader.Outcome.OPEN);
        assertThat(scheduled.head().generation()).isEqualTo(2);
        assertThat(loader(running).load(running.sale.id())).isEqualTo(SaleLoader.Outcome.LOST);
        assertThat(running.head().isOpen()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"before, 2", "after, 1"})
    void aLoadThatBreaksOffAroundTheRecordInMySqlIsFinishedByAnotherCopy(String breaks, long generation) {
        OneSale stock = new OneSale(TestRedis.PAST);
        stock.breaks = breaks;
        assertThat(loader(stock).load(stock.sale.id())).isEqualTo(SaleLoader.Outcome.TRY_AGAIN);
        assertThat(stock.head().isOpen()).isFalse();

        stock.breaks = "never";
        assertThat(loader(stock).load(stock.sale.id())).isEqualTo(SaleLoader.Outcome.OPEN);
        assertThat(stock.head().generation()).isEqualTo(generation).isEqualTo(stock.opened);
        assertThat(TestRedis.REDIS.keys("*{" + stock.sale.id() + "}*:sale")).hasSize(1);
    }

    private static SaleLoader loader(StockClient stock) {
        return new SaleLoader(stock, TestRedis.STORE, new LoadScripts(TestRedis.STORE), LOCKS);
    }

    /** stock-service's counting of generations, which can be made to fail at the worst moments. */
    private static final class OneSale implements StockClient {
        final SaleDefinition sale;
        volatile long last;
        volatile long opened;
        volatile String breaks = "never";

        OneSale(Instant startsAt) {
            this.sale = TestRedis.definition(startsAt, null, 1, 0, 5);
        }

        Head head() {
            return TestRedis.STORE.head(sale.id()).block();
        }

        @Override
        public Page<String> saleIds(String cursor) {
            return cursor == null ? new Page<>(List.of(), "more") : new Page<>(List.of(sale.id()), null);
        }

        @Override
        public Optional<SaleDefinition> definition(String id) {
            return Optional.of(Json.read(
                    Json.text(sale).replace("\"generation\":0", "\"generation\":" + opened), SaleDefinition.class));
        }

        @Override
        public synchronized Optional<NewGeneration> newGeneration(String id) {
            last = last + 1;
            return definition(id).map(current -> new NewGeneration(last, current));
        }

        @Override
        public void open(String id, long number) {
            if (!breaks.equals("before")) {
                opened = number;
            }
            if (!breaks.equals("never")) {
                throw new IllegalStateException("The call broke off");
            }
        }
    }
}
