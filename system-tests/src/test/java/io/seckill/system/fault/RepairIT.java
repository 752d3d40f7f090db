package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What starts a rebuild with no operator. */
@Tag("slow")
class RepairIT {
    private final Stack stack = Stack.forFaults(false);
    private final Api api = stack.api;

    @Test
    void unitsThatRedisLostInASettledSaleComeBack() {
        String sale = api.sale("", 5);
        api.buyPatiently(sale, "alice", "k", "");
        stack.redis.hset(stack.redisKey(sale, "sale"), "left:" + sale + "-0", "0");

        api.awaitRemaining(sale, 4);
        assertThat(api.asOperator("/sales/" + sale + "/timeline").json().toString())
                .contains("Redis differed from the ledger");
    }

    @Test
    void aRejectionByTheLedgerRestoresALimit() {
        String sale = api.sale("", 5);
        api.buyPatiently(sale, "alice", "1", "");
        stack.redis.hset(stack.redisKey(sale, "buyers"), "0:alice", "0|1|0");

        String second = api.buyPatiently(sale, "alice", "2", "").orderId();

        assertThat(stack.settledOrders(sale, 2)).containsEntry(second, "REJECTED");
        api.awaitRemaining(sale, 4);
        assertThat(api.buyPatiently(sale, "alice", "3", "").word()).isEqualTo("LIMIT_REACHED");
        assertThat(api.buyPatiently(sale, "alice", "2", "").orderId()).isEqualTo(second);
        assertThat(api.asOperator("/sales/" + sale + "/timeline").json().toString())
                .contains("the ledger rejected a purchase");
    }

    /** No copy has seen the change, as after a crash that took them with Redis. */
    @Test
    void aChangeToATicketThatOnlyTheLedgerHasComesBack() {
        String sale = api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600", 1);
        Line line = new Line(api, sale);
        List.of("holder", "alice").forEach(line::join);
        line.leave("alice");

        stack.broker.send("seckill.tickets.v1", sale + "/alice", """
            {"saleId": "%1$s", "buyerId": "alice", "version": 3, "state": "WAITING", "sku": "%1$s-0", "quantity": 1,
             "place": "19000000000000000", "orderHash": "%2$s", "abandonedTokens": 0, "expiry": 0, "generation": 1}""".formatted(sale, "a".repeat(24)));

        assertThat(line.awaitStatus("alice", "WAITING").text("position")).isEqualTo("1");
    }
}
