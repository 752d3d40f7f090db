package io.seckill.engine.shard;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

class TransfersTest {
    private final Transfers transfers = new Transfers(TestRedis.STORE);

    @ParameterizedTest
    @CsvSource({"1, 1", "7, 1", "16, 1", "64, 1", "7, 3", "64, 5"})
    void asManyBuyersAsThereAreUnitsForAllGetThemAndNoMore(int shards, int quantity) {
        LoadedSale sale = TestRedis.load(TestRedis.definition(TestRedis.PAST, null, quantity, shards, 150 * quantity));

        List<String> answers = Flux.range(0, 150)
                .flatMap(n -> TestBuyer.patiently(sale, "b" + n, quantity), 50)
                .collectList()
                .block();

        assertThat(answers).hasSize(150).containsOnly("ADMITTED");
        assertThat(TestBuyer.word(sale, "late", "k", 1)).isEqualTo("SOLD_OUT");
        assertThat(TestRedis.balance(sale).left()).containsEntry("a", 0L);
    }

    @Test
    void twoLargeRequestsDoNotRobEachOther() {
        for (int round = 0; round < 10; round++) {
            LoadedSale sale = TestRedis.load(TestRedis.definition(TestRedis.PAST, null, 16, 16, 16));

            assertThat(Flux.range(0, 4)
                            .flatMap(n -> TestBuyer.patiently(sale, "b" + n, 10))
                            .collectList()
                            .block())
                    .containsExactlyInAnyOrder("ADMITTED", "NOT_ENOUGH_STOCK", "NOT_ENOUGH_STOCK", "NOT_ENOUGH_STOCK");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTransferThatBrokeOffIsNotSoldOutAndIsFinishedOnce(boolean received) {
        LoadedSale sale = TestRedis.load(TestRedis.definition(TestRedis.PAST, null, 1, 2, 1));
        Mono<Transfer> give =
                transfers.give("t", "a", 1, sale.shards().get(0), sale.shards().get(1));
        assertThat(give.block())
                .isEqualTo(give.block())
                .extracting(Transfer::units)
                .isEqualTo(1L);
        if (received) {
            transfers.receive(give.block()).block();
        } else {
            assertThat(TestBuyer.word(sale, "early", "k", 1)).isEqualTo("UNAVAILABLE");
        }

        transfers.finishOverdue(sale, Duration.ofHours(1)).block();
        assertThat(TestRedis.balance(sale).underWay()).isEqualTo(1);
        transfers
                .finishOverdue(sale, Duration.ZERO)
                .then(transfers.finishOverdue(sale, Duration.ZERO))
                .block();

        assertThat(TestRedis.balance(sale))
                .extracting(Balance::underWay, Balance::left)
                .containsExactly(0L, Map.of("a", 1L));
        assertThat(give.block()).isNull();
    }

    @Test
    void aUnitThatSlipsPastOneScanIsSeenByTheSecond() {
        LoadedSale sale = TestRedis.load(TestRedis.definition(TestRedis.PAST, null, 1, 2, 1));
        ShardState emptyReceiver = TestRedis.READER.read(sale).block().shards().get(1);
        transfers
                .give("t", "a", 1, sale.shards().get(0), sale.shards().get(1))
                .then(transfers.finishOverdue(sale, Duration.ZERO))
                .block();
        ShardReadings second = TestRedis.READER.read(sale).block();
        ShardReadings fooled = new ShardReadings(sale, List.of(second.shards().get(0), emptyReceiver));

        assertThat(fooled.left(0)).isZero();
        assertThat(second.confirms(fooled, 0)).isFalse();
    }
}
