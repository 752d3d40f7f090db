package io.seckill.system;

import static io.seckill.system.provider.StandIns.STRIPE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Stack;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("release")
class BooksInOutagesIT extends PayingAtProviders {
    private final String sale = api.sale("", 3);
    private final String order = order(sale, "ann");
    private final String link = link("ann", order, STRIPE);

    @Test
    void aSaleClosesWhileOrderServiceIsAwayAndIsReconciledOnceItIsBack() {
        Trade trade = STRIPE.pay(link);
        api.awaitOrder(order, "PAID");
        trade.heldNotices = new CopyOnWriteArrayList<>();
        STRIPE.refundInDashboard(trade, 30, Trade.RefundState.SUCCEEDED);
        // A closing does wait for purchases that order-service has yet to read.
        api.settledAudit(sale);

        stack.without(List.of("order"), () -> {
            api.close(sale);
            assertThat(api.asOperator("/products/" + sale + "-0").text("available"))
                    .isEqualTo("2");
        });

        assertThat(awaitReconciled(sale).get("corrected").asInt()).isOne();
        assertThat(api.asOperator("/orders/" + order).text("refunded")).isEqualTo("30");
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.stockDb
                        .queryForList("SELECT 1 FROM sales WHERE id = ? AND NOT reconciled", sale)
                        .isEmpty());
    }

    @Test
    void aPaymentsNoticeIsAcknowledgedOnlyOnceKafkaHasThePayment() {
        Trade trade = STRIPE.visit(link);
        trade.heldNotices = new CopyOnWriteArrayList<>();

        stack.frozen("kafka", () -> {
            STRIPE.pay(link);
            HttpResponse<String> answer = STRIPE.noticeOf(trade, true).send();
            assertThat(answer.statusCode()).isEqualTo(503);
            assertThat(answer.body()).contains("Kafka does not have it yet");
            assertThat(api.asOperator("/orders/" + order).word()).isEqualTo("PAID");
        });

        await().atMost(Stack.PATIENCE)
                .until(() -> STRIPE.noticeOf(trade, true).send().statusCode() == 200);
        assertThat(statement(sale)).containsExactly(new Moved("PAYMENT", STRIPE.name, trade.reference, 100));
    }
}
