package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class RaffleRestoreIT {
    private final Stack stack = Stack.forFaults(false);
    private final Api api = stack.api;

    @Test
    void anEntrysFeeAndTheSalesCountriesFromAfterTheBackupComeBack() {
        String sale = api.sale(Raffle.RULES + ", 'shippingFee': 10", 1);
        Raffle raffle = new Raffle(api, sale);
        Backups.STOCK.goBackAcross(stack, () -> {
            raffle.enter("ann", "");
            api.edit(sale, "{'shippingFee': 25, 'countries': ['DE']}");
        });
        stack.nodes.wipe();
        await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.asOperator("/sales/" + sale),
                        shown -> shown.text("shippingFee").equals("25"));
        assertThat(api.asOperator("/sales/" + sale).json().get("countries")).hasToString("[\"DE\"]");
        api.awaitRemaining(sale, 1);

        raffle.closeEntries();

        String order = raffle.line().awaitStatus("ann", "USED").orderId();
        assertThat(api.awaitOrder(order, "AWAITING_PAYMENT").text("amountDue")).isEqualTo("110");
    }
}
