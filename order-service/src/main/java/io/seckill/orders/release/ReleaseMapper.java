package io.seckill.orders.release;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.Release;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ReleaseMapper {
    record Pending(long seq, String orderId, String saleId, String buyerId, Release.Reason reason) {}

    /** This spares an idle service a transaction at each look. */
    @Select(
            "SELECT expires_at FROM orders FORCE INDEX (orders_expiry) WHERE expires_at <= #{now} ORDER BY expires_at LIMIT 1")
    Optional<Instant> overdueSince(Instant now);

    /** An order waits while it has a checkout at one of these providers that has yet to be opened or closed. */
    @Select("""
            <script>
            SELECT seq FROM orders FORCE INDEX (orders_expiry)
            WHERE #{now} >= expires_at AND status = 'AWAITING_PAYMENT'
            <if test="!providers.isEmpty()">
              AND (SELECT COUNT(*) FROM checkouts c FORCE INDEX (checkouts_order)
                   WHERE c.order_id = orders.id AND c.holds_order AND c.provider IN
                   <foreach collection="providers" item="name" open="(" separator="," close=")">#{name}</foreach>) = 0
            </if>
            ORDER BY expires_at LIMIT #{rows} FOR UPDATE SKIP LOCKED
            </script>""")
    List<Long> lockOverdue(Instant now, List<String> providers, int rows);

    @Select("""
            SELECT seq, order_id, sale_id, buyer_id, reason FROM pending_releases
            ORDER BY seq LIMIT #{rows} FOR UPDATE SKIP LOCKED""")
    List<Pending> lockPending(int rows);

    /** The index is forced because a scan of this short table would wait for other copies' rows. */
    @Delete("DELETE p FROM pending_releases p FORCE INDEX (PRIMARY) WHERE seq IN ${seqs}")
    void delete(@Param("seqs") Literal seqs);
}
