package io.seckill.stock.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.event.Topics;
import io.seckill.common.kafka.Backlog;
import io.seckill.common.kafka.WarmUpTopic;
import io.seckill.common.warmup.Schedule;
import io.seckill.stock.ContractBase;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

class LedgerExerciseTest extends ContractBase {
    @Autowired
    private Backlog backlog;

    @Test
    void aRoundLeavesNoRowAndTheScheduleFollowsItsContract(
            @Autowired LedgerExercise exercise, @Autowired JdbcTemplate tables) {
        exercise.round();

        assertThat(tables.queryForList("SELECT seq FROM holds WHERE sale_id LIKE 'warm-up-%'"))
                .isEmpty();
        assertThat(exercise.nextStart().startsAt()).isNull();
    }

    @Test
    void aRoundPublishesNothingWithoutItsTopic(
            @Autowired LedgerListener listener,
            @Autowired JdbcTemplate tables,
            @Autowired TransactionTemplate transaction,
            @Autowired Schedule schedule) {
        WarmUpTopic refused = new WarmUpTopic();
        refused.giveUp(new TopicAuthorizationException("refused"));
        long before = published();

        new LedgerExercise(listener, tables, transaction, schedule, refused).round();
        assertThat(published()).isEqualTo(before);

        new LedgerExercise(listener, tables, transaction, schedule, new WarmUpTopic()).round();
        assertThat(published()).isGreaterThan(before);
    }

    private long published() {
        return backlog.mark(Topics.WARM_UP).ends().values().stream()
                .mapToLong(Long::longValue)
                .sum();
    }
}
