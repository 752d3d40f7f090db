package io.seckill.orders.feed;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface FeedMapper {
    String JOINS = """
        FROM events e FORCE INDEX (PRIMARY) LEFT JOIN orders o ON o.seq = e.order_seq
            LEFT JOIN ticket_events a ON a.seq = -e.order_seq LEFT JOIN payments p ON p.reference = e.payment
        """;
    String SELECT = """
        SELECT e.position, e.type, e.occurred_at, e.order_seq, e.version, e.status, COALESCE(a.expires_at, e.pay_by) AS pay_by,
                e.payment, p.amount, p.currency, a.sale_id, a.buyer_id, e.refunded, p.provider, p.owed, p.dispute_status,
                p.dispute_amount
        """ + JOINS + "WHERE COALESCE(o.seq, a.seq) IS NOT NULL ";

    record Row(
            long position,
            EventType type,
            Instant occurredAt,
            long orderSeq,
            int version,
            OrderStatus status,
            @Nullable Instant payBy,
            @Nullable String payment,
            @Nullable Long amount,
            @Nullable String currency,
            @Nullable String saleId,
            @Nullable String buyerId,
            long refunded,
            @Nullable String provider,
            @Nullable Long owed,
            @Nullable String disputeStatus,
            @Nullable Long disputeAmount) {}

    record Progress(long position, long published, boolean pending, boolean changes) {}

    @Select("""
            SELECT position, published, EXISTS (SELECT 1 FROM pending_events) AS pending,
                   EXISTS (SELECT 1 FROM journal) AS changes
            FROM feed_head WHERE id = 1""")
    Progress progress();

    @Select("SELECT position FROM feed_head WHERE id = 1")
    long head();

    @Select("SELECT published FROM feed_head WHERE id = 1")
    long published();

    @Update("UPDATE feed_head SET published = #{upTo} WHERE id = 1 AND published BETWEEN #{after} AND #{upTo}")
    void markPublished(long after, long upTo);

    @Select("""
            SELECT e.position, e.type, e.version, e.status, e.occurred_at, COALESCE(o.id, p.order_id, a.id) AS order_id,
                COALESCE(a.expires_at, e.pay_by, o.pay_by) AS pay_by, COALESCE(o.restocked, FALSE) AS restocked, p.reference, p.amount,
                p.currency, p.reason, p.paid_at, p.reported_at, p.reported_by, p.refunded_at, p.refunded_by, p.test,
                NULLIF(o.voided, 0) AS voided, a.buyer_id, NULLIF(p.extras, 0) AS extras, p.provider,
                   NULLIF(p.discount, 0) AS discount, p.checkout, NULLIF(e.refunded, 0) AS refunded,
                IF(e.type = 'ADDRESSED', o.address, NULL) AS address, IF(e.type = 'ADDRESSED', o.network, NULL) AS network
            """ + JOINS + """
            WHERE e.position > #{after} AND e.position <= #{upTo} AND COALESCE(o.id, p.order_id, a.id) IS NOT NULL
            ORDER BY e.position LIMIT #{rows}""")
    List<Stretch.Entry> entries(long after, long upTo, int rows);

    @Select("SELECT position FROM feed_head WHERE id = 1 FOR UPDATE")
    long lockHead();

    @Select("SELECT position FROM feed_head WHERE id = 1 FOR UPDATE SKIP LOCKED")
    Optional<Long> lockHeadIfFree();

    @Update("UPDATE feed_head SET position = #{position} WHERE id = 1")
    void moveHead(long position);

    @Select("SELECT seq FROM pending_events ORDER BY seq LIMIT #{rows}")
    List<Long> pending(int rows);

    @Insert("""
            INSERT INTO events (position, order_seq, type, version, status, payment, occurred_at, pay_by, refunded)
            SELECT seq - #{first} + #{head} + 1, order_seq, type, version, status, payment, occurred_at, pay_by, refunded
            FROM pending_events FORCE INDEX (PRIMARY) WHERE seq BETWEEN #{first} AND #{last}""")
    void positionRun(long first, long last, long head);

    @Insert("""
            INSERT INTO events (position, order_seq, type, version, status, payment, occurred_at, pay_by, refunded)
            SELECT ${head} + ROW_NUMBER() OVER (ORDER BY seq), order_seq, type, version, status, payment, occurred_at, pay_by, refunded
            FROM pending_events FORCE INDEX (PRIMARY) WHERE seq IN ${numbers}""")
    void position(Literal numbers, long head);

    /** The index is forced because a scan of this short table would wait for rows that are not committed yet. */
    @Delete("DELETE p FROM pending_events p FORCE INDEX (PRIMARY) WHERE seq IN ${numbers}")
    void deletePending(@Param("numbers") Literal numbers);

    @Select(
            SELECT
                    + "AND e.position > #{after} AND e.position <= #{upTo} AND e.type IN ${types} ORDER BY e.position LIMIT #{rows}")
    List<Row> page(long after, long upTo, Literal types, int rows);

    @Select(SELECT + "AND e.position IN ${positions} ORDER BY e.position")
    List<Row> at(@Param("positions") Literal positions);

    @Select(Order.SELECT + "WHERE seq IN ${seqs}")
    List<Order> orders(@Param("seqs") Literal seqs);
}
