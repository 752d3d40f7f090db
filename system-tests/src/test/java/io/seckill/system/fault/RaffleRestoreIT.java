package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("release")
class RaffleRestoreIT {
    private final Stack stack = Stack.forFaults(false);
    private final Api api = stack.api;

    @Test
    void anEntrysPriceAndFeeAndTheSalesCountriesFromAfterTheBackupComeBack() {
        String sale = api.sale(Raffle.RULES + ", 'shippingFee': 10", 2);
        Raffle raffle = new Raffle(api, sale);
        Backups.STOCK.goBackAcross(stack, () -> {
            raffle.enter("ann", "{'expectedAmount': 110}");
            api.edit(sale, "{'shippingFee': 40, 'items': [{'sku': '" + sale + "-0', 'price': 60}]}");
            await().atMost(Stack.PATIENCE)
                    .until(() -> raffle.enter("bob", "{'expectedAmount': 100}").status() == 200);
            api.edit(
                    sale,
                    "{'shippingFee': 25, 'countries': ['DE'], 'items': [{'sku': '" + sale + "-0', 'price': 90}]}");
        });
        stack.nodes.wipe();
        // The other copy may still answer 503, so this one answer is held to both.
        Answer recovered = await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.asOperator("/sales/" + sale),
                        shown -> shown.text("shippingFee").equals("25"));
        assertThat(recovered.json().get("countries")).hasToString("[\"DE\"]");
        api.awaitRemaining(sale, 2);

        raffle.closeEntries();

        assertThat(Stream.of("ann", "bob")
                        .map(buyer -> raffle.line().awaitStatus(buyer, "USED").orderId())
                        .map(order -> api.awaitOrder(order, "AWAITING_PAYMENT").text("amountDue")))
                .containsExactly("100", "85");
    }
}
