package io.seckill.stock.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.plumbing.kafka.WarmUpTopic;
import io.seckill.common.warmup.Schedule;
import io.seckill.common.wire.event.Topics;
import io.seckill.stock.ContractBase;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

class LedgerWarmUpTest extends ContractBase {
    @Autowired
    private Backlog backlog;

    @Test
    void aRoundLeavesNoRowAndTheScheduleFollowsItsContract(
            @Autowired LedgerWarmUp load, @Autowired JdbcTemplate tables) {
        load.round();

        assertThat(tables.queryForList("SELECT seq FROM holds WHERE sale_id LIKE 'warm-up-%'"))
                .isEmpty();
        assertThat(load.nextStart().startsAt()).isNull();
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

        new LedgerWarmUp(listener, tables, transaction, schedule, refused).round();
        assertThat(published()).isEqualTo(before);

        new LedgerWarmUp(listener, tables, transaction, schedule, new WarmUpTopic()).round();
        assertThat(published()).isGreaterThan(before);
    }

    private long published() {
        return backlog.mark(Topics.WARM_UP).ends().values().stream()
                .mapToLong(Long::longValue)
                .sum();
    }
}
