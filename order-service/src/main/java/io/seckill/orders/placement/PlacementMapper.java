package io.seckill.orders.placement;

import io.seckill.orders.order.Order;
import java.util.Collection;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;

@Mapper
interface PlacementMapper {
    /**
     * Inserts the orders. One that is stored already is overwritten only while it waits for its verdict, so a repeated
     * or late event changes nothing. Assignments run from left to right, which is why the status comes last.
     */
    @Insert("""
            <script>
            INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at,
                                pay_by, expires_at, metadata, test)
            VALUES <foreach collection="orders" item="o" separator=",">(#{o.id}, #{o.saleId}, #{o.buyerId}, #{o.sku},
                #{o.quantity}, #{o.unitPrice}, #{o.currency}, #{o.status}, #{o.createdAt}, #{o.payBy}, #{o.expiresAt},
                #{o.metadata}, #{o.test})</foreach>
            ON DUPLICATE KEY UPDATE
                sku        = IF(status = 'ACCEPTED', VALUES(sku), sku),
                quantity   = IF(status = 'ACCEPTED', VALUES(quantity), quantity),
                unit_price = IF(status = 'ACCEPTED', VALUES(unit_price), unit_price),
                pay_by     = IF(status = 'ACCEPTED', VALUES(pay_by), pay_by),
                expires_at = IF(status = 'ACCEPTED', VALUES(expires_at), expires_at),
                status     = IF(status = 'ACCEPTED', VALUES(status), status)
            </script>""")
    void place(@Param("orders") Collection<Order> orders);
}
