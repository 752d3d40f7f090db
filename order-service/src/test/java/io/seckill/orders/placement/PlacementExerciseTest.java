package io.seckill.orders.placement;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.orders.OrderTest;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;

class PlacementExerciseTest extends OrderTest {
    @Test
    void aRoundLeavesNoRowAndTheScheduleFollowsItsContract(
            @Autowired PlacementExercise exercise, @Autowired JdbcTemplate tables) {
        exercise.round();

        assertThat(tables.queryForList("SELECT seq FROM orders WHERE sale_id LIKE 'warm-up-%'"))
                .isEmpty();
        assertThat(exercise.nextStart().startsAt()).isNull();
    }
}
