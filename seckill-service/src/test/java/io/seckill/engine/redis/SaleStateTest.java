package io.seckill.engine.redis;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.purchase.TestBuyer;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SaleStateTest {
    @ParameterizedTest
    @EnumSource(value = Phase.class, names = "CLOSED", mode = EnumSource.Mode.EXCLUDE)
    void redisGivesEveryLoadedSaleTheStateAndTheRefusalThatJavaDoes(Phase phase) {
        for (Instant start : List.of(TestRedis.PAST, TestRedis.FUTURE)) {
            for (Instant end : Arrays.asList(null, start.plusSeconds(1), TestRedis.FUTURE.plusSeconds(2))) {
                LoadedSale sale = TestRedis.load(TestRedis.next(
                        TestRedis.definition(start, end, 1, 1, 1), json -> json.put("phase", phase.name())));
                SaleState state = SaleState.of(phase, start, end, TestRedis.now());

                assertThat(TestRedis.READER.read(sale).block().state()).isEqualTo(state);
                assertThat(TestBuyer.word(sale, "alice", "k", 1))
                        .isEqualTo(
                                state == SaleState.OPEN
                                        ? "ADMITTED"
                                        : Lease.Refusal.in(state)
                                                .problem()
                                                .code()
                                                .name());
            }
        }
    }
}
