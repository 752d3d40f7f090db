package io.seckill.orders.accounting;

import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.orders.order.Order;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface AccountingMapper {
    @Select("""
            SELECT sku, status, restocked, voided, COUNT(*) AS orders, SUM(quantity) AS units,
                   SUM(COALESCE(lines_total, quantity * unit_price)) AS amount
            FROM orders WHERE sale_id = #{saleId} GROUP BY sku, status, restocked, voided
            ORDER BY sku, status, restocked, voided""")
    List<OrderTotals.Group> groups(String saleId);

    @Select("SELECT COUNT(*) FROM pending_releases WHERE sale_id = #{saleId}")
    long unsentReleases(String saleId);

    /** One statement, so that it sees each payment with its movements. */
    @Select("""
            SELECT currency, SUM(net) AS net, SUM(owed) AS owed, SUM(refunds_due) AS refunds_due FROM (
                SELECT currency, SUM(amount) AS net, SUM(owed) AS owed, SUM(owed > 0) AS refunds_due
                FROM payments FORCE INDEX (payments_sale) WHERE sale_id = #{saleId} GROUP BY currency
                UNION ALL
                SELECT p.currency, SUM(m.amount), 0, 0 FROM movements m FORCE INDEX (movements_sale)
                STRAIGHT_JOIN payments p ON p.reference = m.payment_reference
                WHERE m.sale_id = #{saleId} GROUP BY p.currency) moved
            GROUP BY currency ORDER BY currency""")
    List<OrderTotals.Money> money(String saleId);

    @Select(Order.SELECT
            + "FORCE INDEX (orders_sale) WHERE sale_id = #{saleId} AND seq > #{after} ORDER BY seq LIMIT #{rows}")
    List<Order> page(String saleId, long after, int rows);

    /** One statement, so that it sees each order with its payments as they were committed together. */
    @Select("""
            SELECT id FROM orders o
            WHERE sale_id = #{saleId} AND status IN ('PAID', 'REFUNDED') AND unit_price + shipping_fee > 0 AND NOT EXISTS (
                SELECT 1 FROM payments p
                WHERE p.order_id = o.id AND p.reason IS NULL AND p.refunded = o.refunded
                  AND p.amount - p.extras + p.discount = COALESCE(o.lines_total, o.unit_price * o.quantity) + o.shipping_fee
                  AND (p.outcome = 'APPLIED') = (o.status = 'PAID'))
            UNION
            SELECT order_id FROM payments p
            WHERE sale_id = #{saleId} AND outcome = 'APPLIED'
              AND NOT EXISTS (SELECT 1 FROM orders o WHERE o.id = p.order_id AND o.status = 'PAID')
            UNION
            SELECT order_id FROM payments p
            WHERE sale_id = #{saleId} AND (refunded > amount OR refunded <> (
                SELECT COALESCE(SUM(r.amount), 0) FROM refunds r
                WHERE r.payment_reference = p.reference AND r.status = 'SUCCEEDED') OR -refunded <> (
                SELECT COALESCE(SUM(m.amount), 0) FROM movements m
                WHERE m.order_id = p.order_id AND m.payment_reference = p.reference AND m.kind = 'REFUND'))
            LIMIT #{rows}""")
    List<String> atOddsWithPayments(String saleId, int rows);

    @Select("""
            SELECT DISTINCT p.order_id FROM refunds r FORCE INDEX (refunds_status)
            STRAIGHT_JOIN payments p ON p.reference = r.payment_reference
            WHERE r.status = 'FAILED' AND p.sale_id = #{saleId} AND p.owed > 0 LIMIT #{rows}""")
    List<String> withFailedRefunds(String saleId, int rows);
}
