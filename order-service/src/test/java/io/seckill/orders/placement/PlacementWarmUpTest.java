package io.seckill.orders.placement;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.orders.OrderTest;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;

class PlacementWarmUpTest extends OrderTest {
    @Test
    void aRoundLeavesNoRowAndTheScheduleFollowsItsContract(
            @Autowired PlacementWarmUp load, @Autowired JdbcTemplate tables) {
        load.round();

        assertThat(tables.queryForList("SELECT seq FROM orders WHERE sale_id LIKE 'warm-up-%'"))
                .isEmpty();
        assertThat(load.nextStart().startsAt()).isNull();
    }
}
