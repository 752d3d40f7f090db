package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.provider.StandIn;
import io.seckill.system.provider.StandIns;
import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/** What the tests share that use each provider through its real SDK, against its stand-in. */
@Tag("slow")
@ExtendWith(StandIns.class)
abstract class PayingAtProviders {
    final Stack stack = Stack.get();
    final Api api = stack.api;

    String order(String sale, String buyer) {
        String order = api.buyPatiently(sale, buyer, "k", "").orderId();
        api.awaitOrder(order, "AWAITING_PAYMENT");
        return order;
    }

    String link(String buyer, String order, StandIn provider) {
        return StandIns.link(api, buyer, order, provider);
    }

    /** A short time to pay could end before the checkout is open. */
    void makeOverdue(String... orders) {
        for (String order : orders) {
            stack.orderDb.update(
                    "UPDATE orders SET expires_at = UTC_TIMESTAMP(3) WHERE id = ? AND status = 'AWAITING_PAYMENT'",
                    order);
        }
    }

    void assertGoesBack(String order, Trade trade, String reason) {
        assertThat(api.awaitInOrder(order, "/payments/0/outcome", "REFUNDED")
                        .at("/payments/0/reason")
                        .asText())
                .isEqualTo(reason);
        assertThat(trade.held()).isZero();
    }

    static void eachAtOnce(Consumer<StandIn> steps) {
        Crowd.of(3, 3, n -> {
            steps.accept(StandIns.ALL.get(n));
            return n;
        });
    }

    /** A row of the statement, with its amount in fen. */
    record Moved(String kind, String provider, String paymentReference, long amount) {}

    List<Moved> statement(String sale) {
        return Api.exchange(api.request("/admin/v1/payments.csv?saleId=" + sale, api.operatorKey))
                .body()
                .lines()
                .skip(1)
                .map(line -> line.split(",", -1))
                .map(cells -> new Moved(
                        cells[1],
                        cells[2],
                        cells[4],
                        new BigDecimal(cells[7]).movePointRight(2).longValueExact()))
                .toList();
    }

    JsonNode reconcile(String sale) {
        assertThat(api.change("/sales/" + sale + "/reconciliations", "").status())
                .isEqualTo(202);
        return awaitReconciled(sale);
    }

    JsonNode awaitReconciled(String sale) {
        return await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.asOperator("/sales/" + sale + "/reconciliations"),
                        last -> last.text("status").equals("DONE"))
                .json();
    }

    /** As if the pauses of the sale's pending refunds were over. Those that wait for a dispute are left to it. */
    int hurryRefunds(String sale) {
        List<Long> pending = stack.orderDb.queryForList("""
                SELECT r.seq FROM refunds r JOIN payments p ON p.reference = r.payment_reference
                WHERE p.sale_id = ? AND r.status = 'PENDING' AND NOT (p.dispute_status <=> 'OPEN' AND r.provider_id IS NULL)""", Long.class, sale);
        pending.forEach(seq -> stack.orderDb.update("""
                UPDATE refunds SET due_at = UTC_TIMESTAMP(3), sent_at = sent_at - INTERVAL 1 MINUTE
                WHERE seq = ? AND status = 'PENDING' AND due_at > UTC_TIMESTAMP(3)""", seq));
        return pending.size();
    }

    void awaitRefunds(String sale) {
        await().atMost(Stack.PATIENCE).pollInterval(Duration.ofMillis(300)).until(() -> hurryRefunds(sale) == 0);
    }
}
