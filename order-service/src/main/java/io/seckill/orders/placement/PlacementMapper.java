package io.seckill.orders.placement;

import io.seckill.orders.order.EventType;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;

@Mapper
interface PlacementMapper {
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
