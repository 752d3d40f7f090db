package io.seckill.orders.inquiry;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.request.Ids;
import java.time.Instant;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface InquiryMapper {
    String INSERT =
            "INSERT INTO inquiries (provider, kind, reference, sale_id, noticed, refunded_at_least, asked_at, due_at) ";
    String AGAIN = " " + """
            ON DUPLICATE KEY UPDATE asks = asks + 1, asked_at = VALUES(asked_at), due_at = VALUES(due_at),
              sale_id = COALESCE(VALUES(sale_id), inquiries.sale_id), noticed = noticed OR VALUES(noticed),
              refunded_at_least = GREATEST(refunded_at_least, VALUES(refunded_at_least))""";

    @Insert(INSERT + "VALUES (#{provider}, 'PAYMENT', #{reference}, NULL, TRUE, #{refundedAtLeast}, #{now}, #{now})"
            + AGAIN)
    void askAboutPayment(String provider, String reference, long refundedAtLeast, Instant now);

    /** An order's id is its sale's, an underscore and a hash. One that was paid is asked about as a payment. */
    @Insert(INSERT + """
            SELECT c.provider, 'CHECKOUT', c.number, #{saleId}, FALSE, 0, #{now}, #{now}
            FROM checkouts c FORCE INDEX (checkouts_order)
            WHERE c.order_id > CONCAT(#{saleId}, '_') AND c.order_id < CONCAT(#{saleId}, '_g')
              AND LENGTH(c.order_id) = LENGTH(#{saleId}) + 1 +\s""" + Ids.ORDER_HASH_CHARS
            + " AND c.usable_until IS NOT NULL AND c.status <> 'PAID' AND c.provider <> 'shop'" + AGAIN)
    void askAboutCheckouts(String saleId, Instant now);

    @Insert(INSERT + """
            SELECT p.provider, 'PAYMENT', p.reference, p.sale_id, FALSE, 0, #{now}, #{now}
            FROM payments p FORCE INDEX (payments_sale) WHERE p.sale_id = #{saleId} AND p.provider IS NOT NULL""" + AGAIN)
    void askAboutPayments(String saleId, Instant now);

    @Delete("DELETE FROM inquiries WHERE sale_id = #{saleId} AND provider NOT IN ${providers}")
    int dropUnlessAt(String saleId, Literal providers);

    @Select("SELECT COUNT(*) FROM inquiries WHERE sale_id = #{saleId}")
    long countOf(String saleId);

    @Select("""
            SELECT seq, kind, reference, sale_id, refunded_at_least, asks, asked_at FROM inquiries
            WHERE seq = #{seq} AND due_at <= #{now}""")
    Optional<Inquiry> findDue(long seq, Instant now);

    @Delete("DELETE FROM inquiries WHERE seq = #{seq} AND reference = #{reference} AND asks = #{asks}")
    boolean delete(Inquiry seen);

    @Update(
            "UPDATE inquiries SET asked_at = #{askedAt}, due_at = #{next} WHERE seq = #{seen.seq} AND asks = #{seen.asks}")
    void postpone(Inquiry seen, Instant askedAt, Instant next);
}
