package io.seckill.orders.lookup;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.Order;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface LookupMapper {
    /** The index is chosen here because a sale's statistics are stalest just when it grows fastest. */
    @Select("<script>" + Order.SELECT + """
            <choose>
              <when test="filter.reference != null">FORCE INDEX (orders_id)</when>
                <when test="filter.buyerId != null">FORCE INDEX (orders_buyer)</when>
              <when test="filter.saleId != null and filter.status != null">FORCE INDEX (orders_sale, orders_status)</when>
              <when test="filter.saleId != null">FORCE INDEX (orders_sale)</when>
            </choose>
            WHERE seq > #{after}
            <if test="filter.saleId != null">AND sale_id = #{filter.saleId}</if>
            <if test="filter.buyerId != null">AND buyer_id = #{filter.buyerId}</if>
            <if test="filter.status != null">AND status = #{filter.status}</if>
            <if test="filter.sku != null">AND sku = #{filter.sku}</if>
            <if test="filter.from != null">AND created_at >= #{filter.from}</if>
            <if test="filter.to != null">AND #{filter.to} > created_at</if>
            <if test="filter.reference != null">
                AND id = (SELECT order_id FROM payments WHERE reference = #{filter.reference})</if>
            ORDER BY seq LIMIT #{rows}
            </script>""")
    List<Order> page(OrderFilter filter, long after, int rows);

    /** In no order. Of the filter, only what a buyer can ask for counts. */
    @Select(Order.SELECT + """
            FORCE INDEX (orders_buyer) WHERE buyer_id IN ${buyerIds} AND seq > #{after}
              AND (#{filter.saleId} IS NULL OR sale_id = #{filter.saleId}) AND (#{filter.status} IS NULL OR status = #{filter.status})
            LIMIT #{rows}""")
    List<Order> ofBuyers(OrderFilter filter, Literal buyerIds, long after, int rows);

    /** Only an order that waits for its payment has an {@code expires_at}. */
    @Select("""
        SELECT sale_id, sku, MAX(expires_at) AS until FROM orders FORCE INDEX (orders_expiry)
        WHERE expires_at IS NOT NULL GROUP BY sale_id, sku ORDER BY sku""")
    List<UnpaidController.Deadline> lastDeadlines();
}
