package io.seckill.engine.keeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import feign.FeignException;
import io.seckill.common.ledger.Credit;
import io.seckill.common.ledger.HoldState;
import io.seckill.common.ledger.Holding;
import io.seckill.engine.ContractBase;
import io.seckill.engine.store.ListKeys;
import io.seckill.engine.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** The calls that loading the contracts' sale does not make. */
class StockClientTest extends ContractBase {
    @Autowired
    StockClient stock;

    @Test
    void followsStockServicesContracts() {
        Holding alices = new Holding(
                "spring-drop_cfeb1a2a586036e10691f5d2",
                "alice",
                "shoe-43",
                1,
                129900,
                HoldState.ABANDONED,
                Instant.parse("2026-03-01T02:00:00.123Z"));

        assertThat(stock.holdings("spring-drop", 1, null).items()).containsExactly(alices);
        assertThat(stock.purchases("spring-drop", "alice", 0, 10)).containsExactly(alices);
        assertThat(stock.credits("spring-drop", 0))
                .containsExactly(new Credit(1, alices.orderId(), "alice", HoldState.ABANDONED));
        assertThat(stock.balance("spring-drop").left()).containsEntry("shoe-42", 200L);
        assertThat(stock.definition("unknown")).isEmpty();
        assertThatThrownBy(() -> stock.open("spring-drop", 1, "any")).isInstanceOf(FeignException.Conflict.class);
        stock.nextVersion("spring-drop", 1);
        stock.closed("spring-drop");
        assertThat(stock.sold("spring-drop")).isEmpty();
    }

    @Test
    void keepsTheContractsListInRedis(@Autowired Store store, @Autowired ListKeeper.Lists lists) {
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> assertThat(store.onList(new ListKeys("blocked"), List.of("head"))
                                .block()
                                .values())
                        .containsExactly("1", "1", "1"));
        lists.loaded("blocked", 1);
    }
}
