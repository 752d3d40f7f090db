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

    /** An order waits while one of these providers has yet to open or close its checkout, or the shop's is open. */
    String EXPIRING = """
            #{now} >= expires_at AND status = 'AWAITING_PAYMENT'
            AND (SELECT COUNT(*) FROM checkouts c FORCE INDEX (checkouts_order)
                 WHERE c.order_id = orders.id AND c.holds_order AND c.provider IN ${providers}
                   AND (c.provider <> 'shop' OR c.usable_until > #{now})) = 0
            """;

    @Select("SELECT seq FROM orders FORCE INDEX (orders_expiry) WHERE " + EXPIRING
            + "ORDER BY expires_at LIMIT #{rows} FOR UPDATE SKIP LOCKED")
    List<Long> lockOverdue(Instant now, Literal providers, int rows);

    /** The statement that took the locks saw only the checkouts that were there when it began. */
    @Select("SELECT seq FROM orders FORCE INDEX (PRIMARY) WHERE seq IN ${seqs} AND " + EXPIRING)
    List<Long> stillOverdue(Instant now, Literal providers, Literal seqs);

    @Select("""
            SELECT seq, order_id, sale_id, buyer_id, reason FROM pending_releases
            ORDER BY seq LIMIT #{rows} FOR UPDATE SKIP LOCKED""")
    List<Pending> lockPending(int rows);

    /** The index is forced because a scan of this short table would wait for other copies' rows. */
    @Delete("DELETE p FROM pending_releases p FORCE INDEX (PRIMARY) WHERE seq IN ${seqs}")
    void delete(@Param("seqs") Literal seqs);
}
