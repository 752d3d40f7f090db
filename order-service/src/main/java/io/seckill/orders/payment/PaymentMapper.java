package io.seckill.orders.payment;

import io.seckill.common.plumbing.sql.Literal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface PaymentMapper {
    String COLUMNS = """
            reference, order_id, sale_id, amount, currency, outcome, reason, paid_at, reported_at, reported_by,
            refunded_at, refunded_by, test, extras, discount, checkout, provider, refunded, owed, dispute_status,
            dispute_amount""";
    String SELECT = "SELECT seq, " + COLUMNS + " FROM payments ";
    /** {@code REFUND_DUE} stands for all that is owed, also a part of a payment whose order is still paid. */
    String FILTERS = """
            <if test="outcome != null and outcome.name() == 'REFUND_DUE'">AND owed > 0</if>
            <if test="outcome != null and outcome.name() != 'REFUND_DUE'">AND outcome = #{outcome}</if>
            <if test="saleId != null">AND sale_id = #{saleId}</if>
            """;

    @Insert("INSERT INTO payments (" + COLUMNS + ") VALUES ${rows}")
    void insert(@Param("rows") Literal rows);

    /** Every row exists, so this is one statement that updates each in its own way. */
    @Insert("INSERT INTO payments (seq, " + COLUMNS + ") VALUES ${rows} " + """
            ON DUPLICATE KEY UPDATE outcome = VALUES(outcome), reason = VALUES(reason), refunded_at = VALUES(refunded_at),
              refunded_by = VALUES(refunded_by), refunded = VALUES(refunded), owed = VALUES(owed),
              dispute_status = VALUES(dispute_status), dispute_amount = VALUES(dispute_amount)""")
    void update(@Param("rows") Literal rows);

    @Select(SELECT + "WHERE reference = #{reference} FOR UPDATE")
    Payment lock(String reference);

    @Select(SELECT + "WHERE reference = #{reference}")
    Optional<Payment> find(String reference);

    @Select(SELECT + "FORCE INDEX (payments_order) WHERE order_id IN ${ids} ORDER BY seq")
    List<Payment> ofOrders(@Param("ids") Literal ids);

    @Select("<script>" + SELECT + "WHERE seq > #{after} " + FILTERS + "ORDER BY seq LIMIT #{rows}</script>")
    List<Payment> page(Payment.@Nullable Outcome outcome, @Nullable String saleId, long after, int rows);

    /** All but those that have paid their order, and to which nothing has happened since. */
    @Select(SELECT + """
            WHERE seq > #{after} AND (outcome <> 'APPLIED'
              OR (SELECT COUNT(*) FROM refunds r WHERE r.payment_reference = payments.reference) > 0
              OR (SELECT COUNT(*) FROM disputes d WHERE d.order_id = payments.order_id) > 0)
            ORDER BY seq LIMIT #{rows}""")
    List<Payment> changedSinceStored(long after, int rows);

    record Total(
            String currency, boolean test, long payments, BigInteger amount, BigInteger refunded, BigInteger owed) {}

    @Select("""
            <script>
            SELECT currency, test, COUNT(*) AS payments, SUM(amount) AS amount, SUM(refunded) AS refunded, SUM(owed) AS owed
            FROM payments WHERE TRUE
            """ + FILTERS + "GROUP BY test, currency ORDER BY test, currency</script>")
    List<Total> totals(Payment.@Nullable Outcome outcome, @Nullable String saleId);

    @Select(
            "SELECT p.order_id FROM payments p STRAIGHT_JOIN orders o ON o.id = p.order_id WHERE p.outcome = 'APPLIED' AND o.voided")
    List<String> appliedToVoided();
}
