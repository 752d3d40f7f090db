package io.seckill.stock.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.stock.ContractBase;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;

class LedgerExerciseTest extends ContractBase {
    @Test
    void aRoundLeavesNoRowAndTheScheduleFollowsItsContract(
            @Autowired LedgerExercise exercise, @Autowired JdbcTemplate tables) {
        exercise.round();

        assertThat(tables.queryForList("SELECT seq FROM holds WHERE sale_id LIKE 'warm-up-%'"))
                .isEmpty();
        assertThat(exercise.nextStart().startsAt()).isNull();
    }
}
