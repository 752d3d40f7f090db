package io.seckill.orders.statement;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

/** Test payments move no money, so they are shown only to those who ask for their sale. */
@Mapper
interface StatementMapper {
    /** {@code from} is included, and {@code to} is not. */
    record Filter(
            @Nullable String saleId,
            @Nullable Instant from,
            @Nullable Instant to) {}

    record Row(
            long seq,
            Instant time,
            String kind,
            @Nullable String provider,
            String reference,
            String paymentReference,
            String orderId,
            String saleId,
            long amount,
            String currency) {}

    @Select("""
            <script>
            SELECT seq, COALESCE(paid_at, reported_at) AS time, 'PAYMENT' AS kind, provider, reference,
                   reference AS payment_reference, order_id, sale_id, amount, currency
            FROM payments <if test="f.saleId != null">FORCE INDEX (payments_sale)</if>
            WHERE seq > #{after}
            <choose><when test="f.saleId != null">AND sale_id = #{f.saleId}</when><otherwise>AND NOT test</otherwise></choose>
            <if test="f.from != null">AND COALESCE(paid_at, reported_at) >= #{f.from}</if>
            <if test="f.to != null">AND #{f.to} > COALESCE(paid_at, reported_at)</if>
            ORDER BY seq LIMIT #{rows}
            </script>""")
    List<Row> payments(Filter f, long after, int rows);

    @Select("""
            <script>
            SELECT m.seq, m.moved_at AS time, m.kind, m.provider, m.reference, m.payment_reference, m.order_id, m.sale_id,
                   m.amount, p.currency
            FROM movements m <if test="f.saleId != null">FORCE INDEX (movements_sale)</if>
            STRAIGHT_JOIN payments p ON p.reference = m.payment_reference
            WHERE m.seq > #{after}
            <choose><when test="f.saleId != null">AND m.sale_id = #{f.saleId}</when><otherwise>AND NOT p.test</otherwise></choose>
            <if test="f.from != null">AND m.moved_at >= #{f.from}</if>
            <if test="f.to != null">AND #{f.to} > m.moved_at</if>
            ORDER BY m.seq LIMIT #{rows}
            </script>""")
    List<Row> movements(Filter f, long after, int rows);
}
