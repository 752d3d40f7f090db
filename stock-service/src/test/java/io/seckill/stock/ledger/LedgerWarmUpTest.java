package io.seckill.stock.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.plumbing.kafka.WarmUpTopic;
import io.seckill.common.wire.event.Topics;
import io.seckill.stock.ContractBase;
import java.time.Clock;
import java.util.List;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

class LedgerWarmUpTest extends ContractBase {
    @Autowired
    private Backlog backlog;

    @Test
    void aRoundLeavesNoRowAndTheNextStartIsTheEarliestThatLiesAhead(
            @Autowired LedgerWarmUp load, @Autowired JdbcTemplate tables) {
        load.round();

        assertThat(tables.queryForList("SELECT seq FROM holds WHERE sale_id LIKE 'warm-up-%'"))
                .isEmpty();
        assertThat(load.nextStart().startsAt()).isNull();
        for (int year : List.of(2999, 2998)) {
            create(
                    "sales",
                    "{'id': 'in-%1$d', 'title': 'Later', 'currency': 'CNY', 'startsAt': '%1$d-01-01T00:00:00Z', 'items': [{'sku': 'shoe-42', 'price': 1, 'stock': 1}]}"
                            .formatted(year));
        }
        assertThat(load.nextStart().startsAt()).isEqualTo("2998-01-01T00:00:00Z");
    }

    @Test
    void aRoundPublishesNothingWithoutItsTopic(
            @Autowired LedgerBatchHandler handler,
            @Autowired JdbcTemplate tables,
            @Autowired TransactionTemplate transaction,
            @Autowired LedgerMapper sales) {
        WarmUpTopic refused = new WarmUpTopic();
        refused.giveUp(new TopicAuthorizationException("refused"));
        long before = published();

        new LedgerWarmUp(handler, tables, transaction, sales, refused, Clock.systemUTC()).round();
        assertThat(published()).isEqualTo(before);

        new LedgerWarmUp(handler, tables, transaction, sales, new WarmUpTopic(), Clock.systemUTC()).round();
        assertThat(published()).isGreaterThan(before);
    }

    private long published() {
        return backlog.mark(Topics.WARM_UP).ends().values().stream()
                .mapToLong(Long::longValue)
                .sum();
    }
}
