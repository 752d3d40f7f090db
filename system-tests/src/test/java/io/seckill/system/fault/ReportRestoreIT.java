package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.seckill.system.drill.FeedFollower;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("release")
class ReportRestoreIT {
    private final Stack stack = Stack.forFaults(false);
    private final Api api = stack.api;

    @Test
    void aDropWithChoicesAndRatesComesBackWithItsReportAndTellsOfNoLoserTwice() {
        FeedFollower shop = new FeedFollower(stack);
        String sale = api.sale("'mode': 'QUEUE', 'limitPerBuyer': 2", 2, 2);
        String rates = "'rates': [{'id': 'a', 'name': 'A', 'price': 100}, {'id': 'c', 'name': 'C', 'price': 40}]";
        Line line = new Line(api, sale);
        AtomicReference<JsonNode> before = new AtomicReference<>();

        Backups.BOTH.goBackAcross(stack, () -> {
            api.edit(sale, "{'items': [{'sku': '%1$s-0', %2$s}, {'sku': '%1$s-1', %2$s}]}".formatted(sale, rates));
            String family = "{'sku': '%s-0', 'alternatives': ['%<s-1'], 'rates': {'a': 1, 'c': 1}}".formatted(sale);
            List.of("ann", "bob", "cy").forEach(buyer -> api.patiently(() -> line.joining(buyer, family)));
            for (String buyer : List.of("ann", "bob")) {
                String order = line.checkOut(buyer, "").orderId();
                api.setAddress(buyer, order, buyer);
                api.pay(order, order, 140);
            }
            await().atMost(Stack.PATIENCE)
                    .until(() -> Crowd.tally(Crowd.of(40, 8, n -> api.send(line.joining("bob", family))))
                            .containsKey("RATE_LIMITED"));
            api.close(sale);
            await().atMost(Stack.PATIENCE)
                    .until(() -> shop.readOn() && !shop.losers(sale).isEmpty());
            // The last answers are reported up to a second late.
            Drill.lastFor(3);
            before.set(await().atMost(Stack.PATIENCE)
                    .until(() -> report(sale), report -> report.path("suspects").size() == 3));
        });
        stack.nodes.wipe();

        assertThat(before.get().at("/money/revenue").asInt()).isEqualTo(280);
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(report(sale)).isEqualTo(before.get()));
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.stockDb.queryForObject(
                        "SELECT losers_told FROM sales WHERE id = ?", Boolean.class, sale));
        await().atMost(Stack.PATIENCE).until(shop::readOn);
        assertThat(shop.losers(sale)).containsExactly("cy");
    }

    private JsonNode report(String sale) {
        return ((ObjectNode) api.asOperator("/sales/" + sale + "/report").json()).without("createdAt");
    }
}
