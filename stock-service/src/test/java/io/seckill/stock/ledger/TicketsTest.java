package io.seckill.stock.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.stock.StockTest;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class TicketsTest extends StockTest {
    private static final String SALE = "spring-drop";

    @Autowired
    private Tickets tickets;

    @BeforeEach
    void loadedAsGenerationTwo() {
        sql.update("UPDATE sales SET snapshot_generation = 2");
    }

    @Test
    void theHighestVersionCountsInWhicheverOrderTheyCome() {
        TicketChange used = ticket("张三 ", 3, TicketChange.State.USED, 2);

        tickets.store(
                SALE,
                List.of(
                        ticket("张三 ", 2, TicketChange.State.ADMITTED, 2),
                        used,
                        ticket("张三", 1, TicketChange.State.WAITING, 2)));
        tickets.store(SALE, List.of(ticket("张三 ", 1, TicketChange.State.WAITING, 1), used));

        assertThat(tickets.after(SALE, "张三", 10)).containsExactly(used);
        assertThat(tickets.size(SALE)).isEqualTo(2);
        assertThat(sql.queryForObject("SELECT ticket_changes FROM sales", Long.class))
                .isEqualTo(4);
        assertThat(tickets.stored(SALE, List.of(new TicketChange.Id("张三 ", 2), new TicketChange.Id("张三", 2))))
                .containsExactly(new TicketChange.Id("张三 ", 2));
        assertThat(staleGeneration()).isZero();
    }

    @Test
    void aJoinThatTheOpenGenerationWasLoadedWithoutAsksForARebuild() {
        tickets.store(SALE, List.of(ticket("late", 1, TicketChange.State.WAITING, 1)));

        assertThat(staleGeneration()).isEqualTo(2);
    }

    @Test
    void ofTwoTicketsWithOneVersionTheFirstStaysAndRedisIsRebuilt() {
        TicketChange first = ticket("alice", 2, TicketChange.State.ADMITTED, 2);

        tickets.store(SALE, List.of(first, ticket("alice", 2, TicketChange.State.LEFT, 2)));

        assertThat(tickets.after(SALE, "", 10)).containsExactly(first);
        assertThat(staleGeneration()).isEqualTo(2);
    }

    private long staleGeneration() {
        return sql.queryForObject("SELECT stale_generation FROM sales", Long.class);
    }

    private static TicketChange ticket(String buyer, long version, TicketChange.State state, long generation) {
        return new TicketChange(
                SALE,
                buyer,
                version,
                state,
                "shoe-42",
                1,
                "0" + "f".repeat(16),
                "a".repeat(24),
                0,
                7,
                100L,
                Instant.parse("2027-03-01T02:00:00.123Z"),
                generation,
                null,
                null,
                null,
                null,
                2_500L,
                null,
                null,
                null);
    }
}
