package io.seckill.stock.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.seckill.common.client.OrderClient;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.stock.ContractBase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** The audit's calls, against the contracts of seckill-service and order-service. */
class ClientsTest extends ContractBase {
    private static final List<String> ALICES = List.of("spring-drop_cfeb1a2a586036e10691f5d2");

    @Test
    void readsRedisAndTheOrdersInTheSameTerms(@Autowired SeckillClient redis, @Autowired OrderClient orders) {
        List<Reservation> stored = orders.find("spring-drop", ALICES, FeignCalls.patiently());

        assertThat(stored)
                .extracting(Reservation::orderId, Reservation::state)
                .containsExactly(tuple(ALICES.get(0), ReservationState.HELD));
        assertThat(List.of(
                        orders.reservations("spring-drop", null).items(),
                        redis.reservations("spring-drop", null).items(),
                        redis.find("spring-drop", ALICES)))
                .containsOnly(stored);
        assertThat(orders.paymentMismatches("spring-drop", FeignCalls.patiently())
                        .atOdds())
                .isEqualTo(ALICES);
        assertThat(orders.totals("spring-drop", FeignCalls.patiently()).orders("AWAITING_PAYMENT"))
                .isEqualTo(1);
        assertThat(redis.balance("spring-drop").left()).containsEntry("shoe-43", 0L);
        assertThat(redis.line("spring-drop")).isEqualTo(LineCounts.NONE);
        VerifiedBuyer alice = new VerifiedBuyer("alice", BuyerRisk.GOOD, false, null);
        assertThat(redis.tickets(List.of(Call.ofBuyer("spring-drop", alice, new byte[0]))))
                .containsExactly(new CallAnswer(404, "NOT_FOUND", null, null));
    }
}
