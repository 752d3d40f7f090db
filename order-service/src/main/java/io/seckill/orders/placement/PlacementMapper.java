package io.seckill.orders.placement;

import io.seckill.orders.order.EventType;
import io.seckill.orders.order.Order;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;

@Mapper
interface PlacementMapper {
    /**
     * Inserts the orders. One that is stored already is overwritten only while it waits for its verdict, so a repeated
     * or late event changes nothing. Assignments run from left to right, which is why the status comes last.
     */
    @Insert("""
            <script>
            INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, pay_by,
                                expires_at, metadata, test, version, decided_in)
            VALUES <foreach collection="orders" item="o" separator=",">(#{o.id}, #{o.saleId}, #{o.buyerId}, #{o.sku},
                #{o.quantity}, #{o.unitPrice}, #{o.currency}, #{o.status}, #{o.createdAt}, #{o.payBy}, #{o.expiresAt},
                #{o.metadata}, #{o.test}, #{o.version}, #{batch})</foreach>
            ON DUPLICATE KEY UPDATE
                sku        = IF(status = 'ACCEPTED', VALUES(sku), sku),
                quantity   = IF(status = 'ACCEPTED', VALUES(quantity), quantity),
                unit_price = IF(status = 'ACCEPTED', VALUES(unit_price), unit_price),
                pay_by     = IF(status = 'ACCEPTED', VALUES(pay_by), pay_by),
                expires_at = IF(status = 'ACCEPTED', VALUES(expires_at), expires_at),
                version    = IF(status = 'ACCEPTED', VALUES(version), version),
                decided_in = IF(status = 'ACCEPTED', VALUES(decided_in), decided_in),
                status     = IF(status = 'ACCEPTED', VALUES(status), status)
            </script>""")
    void place(Collection<Order> orders, long batch);

    /** Writes an event for those of the orders whose verdict this very batch has stored. */
    @Insert("""
            <script>
            INSERT INTO pending_events (order_seq, type, version, status, occurred_at)
            SELECT seq, #{type}, #{version}, status, #{now} FROM orders FORCE INDEX (orders_id)
            WHERE decided_in = #{batch}
              AND id IN <foreach collection="ids" item="id" open="(" separator="," close=")">#{id}</foreach>
            ORDER BY seq
            </script>""")
    void announce(List<String> ids, long batch, EventType type, int version, Instant now);
}
