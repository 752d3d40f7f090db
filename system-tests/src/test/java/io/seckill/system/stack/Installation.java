package io.seckill.system.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;

/** A running Seckill, wherever it runs: its interface, and the two databases to hold the answers against. */
public interface Installation {
    Api api();

    JdbcTemplate stockDb();

    JdbcTemplate orderDb();

    default long orderCount(String saleId, String status) {
        return orderDb()
                .queryForObject(
                        "SELECT COUNT(*) FROM orders WHERE sale_id = ? AND status = ?", Long.class, saleId, status);
    }

    /** The status of each of the sale's orders in MySQL, once at least this many have had their verdict and no other waits. */
    default Map<String, String> settledOrders(String saleId, int count) {
        return await().atMost(Stack.PATIENCE)
                .until(
                        () -> {
                            Map<String, String> orders = new HashMap<>();
                            orderDb()
                                    .query(
                                            "SELECT id, status FROM orders WHERE sale_id = ?",
                                            row -> {
                                                assertThat(orders.put(row.getString(1), row.getString(2)))
                                                        .isNull();
                                            },
                                            saleId);
                            return orders;
                        },
                        orders -> orders.size() >= count && !orders.containsValue("ACCEPTED"));
    }
}
