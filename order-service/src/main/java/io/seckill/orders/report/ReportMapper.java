package io.seckill.orders.report;

import io.seckill.common.wire.report.Tally;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ReportMapper {
    record Step(long epochSecond, long orders, long free) {}

    /** A free order is paid as it is made. */
    @Select("""
            SELECT TIMESTAMPDIFF(SECOND, '1970-01-01', created_at) DIV ${step} * ${step} AS epoch_second, COUNT(*) AS orders,
                   SUM(status = 'PAID' AND unit_price + shipping_fee = 0) AS free
            FROM orders FORCE INDEX (orders_sale)
            WHERE sale_id = #{saleId} AND created_at >= #{from} AND created_at < #{to} GROUP BY 1""")
    List<Step> ordered(String saleId, Instant from, Instant to, long step);

    /** Only the payments whose orders are still paid, so that the steps add up to the funnel. */
    @Select("""
            SELECT TIMESTAMPDIFF(SECOND, '1970-01-01', reported_at) DIV ${step} * ${step} AS epoch_second, 'paid' AS name, COUNT(*) AS times
            FROM payments FORCE INDEX (payments_sale)
            WHERE sale_id = #{saleId} AND outcome = 'APPLIED' AND reported_at >= #{from} AND reported_at < #{to} GROUP BY 1""")
    List<Tally> paid(String saleId, Instant from, Instant to, long step);

    @Select("""
            SELECT seq, buyer_id, address, network FROM orders FORCE INDEX (orders_sale)
            WHERE sale_id = #{saleId} AND seq > #{after} AND status IN ('AWAITING_PAYMENT', 'PAID')
              AND (address IS NOT NULL OR network IS NOT NULL) ORDER BY seq LIMIT #{rows}""")
    List<Winner> winners(String saleId, long after, int rows);

    @Select(
            "SELECT COUNT(DISTINCT buyer_id) FROM ticket_events FORCE INDEX (ticket_events_sale) WHERE sale_id = #{saleId} AND type = 'ADMITTED'")
    long admitted(String saleId);
}
