package io.seckill.orders.payment;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface RefundMapper {
    Table TABLE =
            Table.of("refunds", "order_id", "payment_reference", "reference").without("seq");

    String COLUMNS = """
            payment_reference, reference, order_id, amount, asked, currency, restock, provider, provider_id, status,
            attempt, version, error, requested_at, requested_by, sent_at, refused_at, refunded_at, due_at""";
    String SELECT = "SELECT seq, " + COLUMNS + " FROM refunds ";

    @Insert("INSERT INTO refunds (" + COLUMNS + ") VALUES ${rows} ON DUPLICATE KEY UPDATE seq = seq")
    void insertUnlessKnown(@Param("rows") Literal rows);

    @Select(SELECT + "WHERE seq = #{seq} AND due_at <= #{now}")
    Optional<Refund> findDue(long seq, Instant now);

    @Select(SELECT + "FORCE INDEX (refunds_order) WHERE order_id IN ${ids} ORDER BY seq")
    List<Refund> ofOrders(@Param("ids") Literal ids);

    @Select("<script>" + SELECT + """
            WHERE seq > #{after} <if test="status != null">AND status = #{status}</if>
            <if test="saleId != null">AND order_id IN (SELECT p.order_id FROM payments p WHERE p.sale_id = #{saleId})</if>
            ORDER BY seq LIMIT #{rows}</script>""")
    List<Refund> page(Refund.@Nullable Status status, @Nullable String saleId, long after, int rows);

    @Update("""
            UPDATE refunds SET amount = #{amount}, asked = #{asked}, provider = #{provider}, provider_id = #{providerId},
                status = #{status}, attempt = #{attempt}, version = #{version}, error = #{error},
                requested_at = #{requestedAt}, requested_by = #{requestedBy}, sent_at = #{sentAt},
                refused_at = #{refusedAt}, refunded_at = #{refundedAt}, due_at = #{dueAt}
            WHERE seq = #{seq}""")
    void update(Refund refund);

    /** Kafka can have the event of a whole refund that 0.1.0 recorded, which has no refund with it. */
    @Insert("""
            INSERT INTO refunds (payment_reference, reference, order_id, amount, currency, restock, status, attempt, version,
                                 requested_at, requested_by, refunded_at)
            SELECT reference, '', order_id, amount, currency, FALSE, 'SUCCEEDED', 1, 1, refunded_at, refunded_by, refunded_at
            FROM payments p WHERE outcome = 'REFUNDED' AND provider IS NULL AND refunded_at IS NOT NULL
              AND NOT EXISTS (SELECT 1 FROM refunds r WHERE r.payment_reference = p.reference)""")
    void insertThoseWithoutRows();
}
