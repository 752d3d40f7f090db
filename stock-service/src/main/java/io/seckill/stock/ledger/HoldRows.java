package io.seckill.stock.ledger;

import io.seckill.common.sql.SqlRows;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Plain JDBC, because MyBatis takes longer to build this statement than MySQL to run it. */
@Component
class HoldRows {
    private static final String INSERT =
            "INSERT INTO holds (order_id, sale_id, buyer_id, sku, quantity, unit_price, generation, state, reason, purchased_at) VALUES ";

    private final JdbcTemplate sql;

    HoldRows(JdbcTemplate sql) {
        this.sql = sql;
    }

    void insert(List<Hold> holds) {
        SqlRows rows = new SqlRows();
        for (Hold hold : holds) {
            rows.add(
                    hold.orderId(),
                    hold.saleId(),
                    hold.buyerId(),
                    hold.sku(),
                    hold.quantity(),
                    hold.unitPrice(),
                    hold.generation(),
                    hold.state(),
                    hold.reason(),
                    hold.purchasedAt());
        }
        sql.update(INSERT + rows.placeholders(), rows::bind);
    }
}
