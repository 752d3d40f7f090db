package io.seckill.orders.lookup;

import io.seckill.orders.order.Order;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface LookupMapper {
    String SELECT = """
            SELECT seq, id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, pay_by,
                   expires_at, metadata, test
            FROM orders
            """;

    @Select(SELECT + "WHERE id = #{id}")
    Optional<Order> find(String id);

    @Select("<script>" + SELECT + """
            WHERE seq > #{after}
            <if test="filter.saleId != null">AND sale_id = #{filter.saleId}</if>
            <if test="filter.buyerId != null">AND buyer_id = #{filter.buyerId}</if>
            <if test="filter.status != null">AND status = #{filter.status}</if>
            ORDER BY seq LIMIT #{rows}
            </script>""")
    List<Order> page(OrderFilter filter, long after, int rows);
}
