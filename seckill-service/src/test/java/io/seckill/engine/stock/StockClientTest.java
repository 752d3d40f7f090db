package io.seckill.engine.stock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import feign.FeignException;
import io.seckill.common.client.StockClient;
import io.seckill.common.wire.ledger.HeldUnits;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.sale.CampaignProgress;
import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.PublicCampaign;
import io.seckill.common.wire.sale.SaleProgress;
import io.seckill.engine.ContractBase;
import io.seckill.engine.list.BuyerListScript;
import io.seckill.engine.redis.ListKeys;
import io.seckill.engine.redis.RedisStore;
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
        Reservation alices = new Reservation(
                "spring-drop_cfeb1a2a586036e10691f5d2",
                "alice",
                "shoe-43",
                1,
                129900,
                ReservationState.ABANDONED,
                Instant.parse("2026-03-01T02:00:00.123Z"),
                null,
                null);

        assertThat(stock.reservations("spring-drop", 1, null, 100).items()).containsExactly(alices);
        assertThat(stock.purchases("spring-drop", "alice", 0, 10)).containsExactly(alices);
        assertThat(stock.releases("spring-drop", 0))
                .containsExactly(new NumberedRelease(1, alices.orderId(), "alice", ReservationState.ABANDONED));
        assertThat(stock.balance("spring-drop").left()).containsEntry("shoe-42", 200L);
        assertThat(stock.decided("spring-drop", List.of(alices.orderId(), "spring-drop_" + "0".repeat(24))))
                .containsExactly(alices.orderId());
        assertThat(stock.state(0, 0).sales()).map(SaleProgress::id).containsExactly("spring-drop");
        assertThat(stock.definition("unknown")).isEmpty();
        assertThatThrownBy(() -> stock.open("spring-drop", 1, "any")).isInstanceOf(FeignException.Conflict.class);
        stock.nextVersion("spring-drop", 1);
        stock.closed("spring-drop");
        assertThat(stock.sold("spring-drop")).isEmpty();
    }

    @Test
    void keepsTheContractsListInRedis(@Autowired RedisStore redis) {
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> assertThat(new BuyerListScript(redis, new ListKeys("blocked"))
                                .head()
                                .block())
                        .isEqualTo(new BuyerListScript.Head(1, 1, 1)));
        assertThat(stock.list("blocked")).isEqualTo(new ListProgress("blocked", 1, 1, true, 1));
        stock.loaded("blocked", 1);
    }

    @Test
    void followsTheContractsOfCampaignsAndRaffles() {
        assertThat(stock.campaign("week").sales())
                .containsExactly(new CampaignProgress.Sale("lucky", false, 0, 0, false));
        assertThat(stock.page("week")).map(PublicCampaign::title).contains("Week");
        assertThat(stock.page("unknown")).isEmpty();
        assertThat(stock.held("spring-drop", null).items()).containsExactly(new HeldUnits("alice", 0));
        assertThat(stock.heldAfter("spring-drop", 0, 1)).containsExactly(new HeldUnits("alice", 0));
        stock.seal("lucky");
        assertThat(stock.drawn("lucky", 0)).containsExactly(new Entry("0123456789abcdef", "shoe-42", 1, 3));
    }
}
