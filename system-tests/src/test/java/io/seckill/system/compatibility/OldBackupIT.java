package io.seckill.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * P12 across an upgrade. The sample of 0.2.0 is put back to before its first sale, in its own tables. Today's services
 * migrate that, and must get from the records that 0.2.0 wrote to what the sample had.
 */
@Tag("slow")
@Tag("release")
class OldBackupIT {
    private static final List<String> STOCK = List.of(
            "SELECT id, order_key, draw_seed, starts_at, audience, campaign_id, campaign_limit, unsold_to FROM sales ORDER BY id",
            "SELECT sale_id, sku, position, price, stock, returned, passed_on FROM sale_items ORDER BY sale_id, sku",
            "SELECT sku, stock, available FROM products ORDER BY sku",
            "SELECT id, title, limit_per_buyer, person_key, version FROM campaigns ORDER BY id",
            "SELECT order_id, buyer_id, quantity FROM holds WHERE buyer_id NOT IN ('erin', 'frank') ORDER BY order_id",
            "SELECT sale_id, buyer_id, entry_id FROM tickets ORDER BY sale_id, buyer_id",
            "SELECT sale_id, idempotency_key, up_to FROM voids");
    private static final List<String> ORDERS = List.of(
            "SELECT id, status, version, pay_by, address, voided, refunded FROM orders WHERE buyer_id NOT IN ('erin', 'frank') ORDER BY id",
            "SELECT reference, order_id, amount, outcome, refunded FROM payments ORDER BY reference",
            "SELECT payment_reference, reference, amount, status, refunded_at FROM refunds",
            "SELECT number, order_id, provider_id FROM checkouts",
            "SELECT position, type, version FROM events WHERE type = 'PAID' ORDER BY position");

    @Test
    void aBackupOfTheLastReleaseIsBroughtUpToDateFromItsKafka() throws IOException {
        Sample sample = Sample.of("0.2.0");
        List<String> stock = new ArrayList<>();
        List<String> orders = new ArrayList<>();
        Stack stack = Stack.onBareServers("samples", servers -> {
            sample.restore(servers);
            stock.addAll(read(servers.stockDb, STOCK));
            orders.addAll(read(servers.orderDb, ORDERS));
            goBack(servers.stockDb, "voids tickets releases holds sale_items sale_requests sales campaigns");
            servers.stockDb.update("UPDATE products SET available = stock");
            goBack(servers.orderDb, "webhooks events admissions checkouts refunds payments orders");
            servers.orderDb.update("UPDATE feed_head SET position = 0, published = 0");
            servers.launcher.run("start", "gateway", "seckill", "stock", "order");
        });
        try {
            await().atMost(Stack.PATIENCE).untilAsserted(() -> {
                assertThat(read(stack.stockDb, STOCK)).containsExactlyElementsOf(stock);
                assertThat(read(stack.orderDb, ORDERS)).containsExactlyElementsOf(orders);
            });
            Api api = stack.api;
            Map<String, String> told = sample.told();
            assertThat(api.settledAudit("shipped").get("differences").findValuesAsText("kind"))
                    .containsExactly("NOT_RECOVERED");
            assertThat(api.asOperator("/losses").json().findValuesAsText("kind"))
                    .containsOnly("CREATED_AFTER_BACKUP");
            assertThat(api.asOperator("/sales/shipped").json().toString())
                    .contains("\"shippingFee\":50", "\"paymentSeconds\":31536000", "秒杀", "PAUSED");
            api.change("/sales/split/resume", "{'reason': 'checked'}");
            api.buyWhenOffered("split", "bob", "k");
            assertThat(api.buyPatiently("split", "alice", "k", "{'quantity': 3}")
                            .orderId())
                    .isEqualTo(told.get("split"));
            assertThat(api.buyPatiently("split", "carol", "k", "").word()).isEqualTo("SOLD_OUT");
        } finally {
            stack.close();
        }
    }

    private static void goBack(JdbcTemplate database, String tables) {
        List.of(tables.split(" ", -1)).forEach(table -> database.update("DELETE FROM " + table));
        database.update("UPDATE write_checkpoint SET offsets = '{}'");
    }

    private static List<String> read(JdbcTemplate database, List<String> queries) {
        return queries.stream()
                .map(query -> query + ": "
                        + database.query(query, (row, n) -> {
                            List<String> values = new ArrayList<>();
                            for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                                values.add(String.valueOf(row.getString(column)));
                            }
                            return values;
                        }))
                .toList();
    }
}
