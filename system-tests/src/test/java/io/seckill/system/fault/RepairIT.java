package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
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
}
