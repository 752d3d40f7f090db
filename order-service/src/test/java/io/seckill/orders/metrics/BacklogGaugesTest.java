package io.seckill.orders.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.orders.OrderTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

class BacklogGaugesTest extends OrderTest {
    @Autowired
    private BacklogGauges gauges;

    @Autowired
    private MeterRegistry meters;

    @Autowired
    private TransactionTemplate transaction;

    /** The rows are never committed, so the background work cannot clear them away. */
    @Test
    void overdueHoldsAndUndeliveredEventsAreCounted() {
        awaitingPayment();
        // Keeps the scheduled reading from reading in between.
        BacklogGauges gauges = this.gauges;
        synchronized (gauges) {
            transaction.executeWithoutResult(status -> {
                status.setRollbackOnly();
                sql.update("UPDATE orders SET expires_at = '2020-01-01' WHERE id = ?", awaitingPayment());
                sql.update(
                        "INSERT INTO pending_releases (order_id, sale_id, buyer_id, reason) VALUES ('o', 's', 'b', 'EXPIRED')");
                sql.update(
                        "INSERT INTO webhooks SELECT 'w', 'u', 's', position, NOW(), 'k', TRUE, NULL, 'order.paid' FROM feed_head");
                // Positions jump after a restore that left a gap.
                for (int jump : List.of(1, 2, 1_000, 1_001)) {
                    sql.update(
                            "INSERT INTO events SELECT position + ?, 0, 'PAID', 2, 'PAID', NULL, NOW(), NULL, 0 FROM feed_head",
                            jump);
                }
                sql.update("""
                        INSERT INTO deliveries (webhook_id, position, queued_at, due_at)
                        VALUES ('w', 1, NOW(), NOW()), ('w', 2, NOW(), NULL), ('w', 3, NOW(), NULL)""");

                gauges.read();
                assertThat(value("seckill.overdue.holds", "stage", "unexpired")).isOne();
                assertThat(value("seckill.webhook.backlog", "state", "pending")).isEqualTo(5);
                assertThat(value("seckill.webhook.backlog", "state", "given_up"))
                        .isEqualTo(2);
                assertThat(value("seckill.webhooks.disabled")).isOne();

                gauges.read();
                assertThat(value("seckill.overdue.holds", "stage", "unreleased"))
                        .isPositive();
            });
            gauges.read();
            assertThat(value("seckill.overdue.holds", "stage", "unexpired")).isZero();
        }
    }

    private double value(String gauge, String... tags) {
        return meters.get(gauge).tags(tags).gauge().value();
    }
}
