package io.seckill.baselines;

import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

@Component
class Tables {
    private final JdbcTemplate sql;

    Tables(JdbcTemplate sql) {
        this.sql = sql;
    }

    void createSale(String saleId, int stock) {
        sql.update("INSERT INTO baseline_sales (id, stock) VALUES (?, ?)", saleId, stock);
    }

    /** A check, a guarded update and an insert. */
    @Transactional
    boolean order(long orderId, String saleId, String buyerId) {
        return sql.queryForList("SELECT id FROM baseline_orders WHERE sale_id = ? AND buyer_id = ?", saleId, buyerId)
                        .isEmpty()
                && sql.update("UPDATE baseline_sales SET stock = stock - 1 WHERE id = ? AND stock > 0", saleId) == 1
                && sql.update(
                                "INSERT INTO baseline_orders (id, sale_id, buyer_id) VALUES (?, ?, ?)",
                                orderId,
                                saleId,
                                buyerId)
                        == 1;
    }
}
