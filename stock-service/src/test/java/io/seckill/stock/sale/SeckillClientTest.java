package io.seckill.stock.sale;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.client.OrderClient;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.ContractBase;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SeckillClientTest extends ContractBase {
    @Test
    void followsSeckillServicesContracts(@Autowired SeckillClient seckill, @Autowired Sales sales) {
        seckill.apply("spring-drop", sales.definition("spring-drop"));

        assertThat(seckill.fence("spring-drop", sales.definition("spring-drop")).state())
                .isEqualTo(SaleState.OPEN);
    }

    @Test
    void aRemovalsCallsFollowTheContracts(@Autowired SeckillClient seckill, @Autowired OrderClient orders) {
        assertThat(seckill.page("spring-drop").state()).isEqualTo(SaleState.OPEN);
        assertThat(orders.removeSome("spring-drop", FeignCalls.patiently()).more())
                .isFalse();
    }
}
