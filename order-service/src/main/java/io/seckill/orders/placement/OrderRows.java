package io.seckill.orders.placement;

import io.seckill.common.sql.SqlRows;
import io.seckill.orders.order.Order;
import java.util.Collection;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Plain JDBC, because MyBatis takes longer to build this statement than MySQL to run it. */
@Component
class OrderRows {
    private static final String INSERT = """
            INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, pay_by,
                                expires_at, metadata, test, version, decided_in) VALUES
            """;

    /** Assignments run from left to right, which is why the status comes last. */
    private static final String UNLESS_DECIDED = Stream.of(
                    "sku", "quantity", "unit_price", "pay_by", "expires_at", "version", "decided_in", "status")
            .map(column -> "%1$s = IF(status = 'ACCEPTED', VALUES(%1$s), %1$s)".formatted(column))
            .collect(Collectors.joining(", ", " ON DUPLICATE KEY UPDATE ", ""));

    private final JdbcTemplate sql;

    OrderRows(JdbcTemplate sql) {
        this.sql = sql;
    }

    /** An order that is stored already is overwritten only while it waits for its verdict, so a repeated or late event changes nothing. */
    void place(Collection<Order> orders, long batch) {
        SqlRows rows = new SqlRows();
        for (Order order : orders) {
            rows.add(
                    order.id(),
                    order.saleId(),
                    order.buyerId(),
                    order.sku(),
                    order.quantity(),
                    order.unitPrice(),
                    order.currency(),
                    order.status(),
                    order.createdAt(),
                    order.payBy(),
                    order.expiresAt(),
                    order.metadata(),
                    order.test(),
                    order.version(),
                    batch);
        }
        sql.update(INSERT + rows.placeholders() + UNLESS_DECIDED, rows::bind);
    }
}
