package io.seckill.orders.restore;

import io.seckill.common.plumbing.sql.Literal;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface RestoreMapper {
    String ORDER = """
            seq, id, sale_id, buyer_id, sku, quantity, unit_price, currency, created_at, metadata, test,
            status, pay_by, expires_at, version, restocked, voided""";

    /** Every row exists, so this is one statement that updates each in its own way. */
    @Insert("INSERT INTO orders (" + ORDER + ") VALUES ${rows} " + """
            ON DUPLICATE KEY UPDATE status = VALUES(status), pay_by = VALUES(pay_by), expires_at = VALUES(expires_at),
              version = VALUES(version), restocked = VALUES(restocked), voided = VALUES(voided)""")
    void updateRows(@Param("rows") Literal rows);

    @Insert("""
            INSERT INTO payments (reference, order_id, sale_id, amount, currency, outcome, reason, paid_at, reported_at,
                                  reported_by, refunded_at, refunded_by, test, extras, provider, discount, checkout)
            VALUES ${rows}
            ON DUPLICATE KEY UPDATE outcome = IF(outcome = 'REFUNDED' OR VALUES(outcome) = 'APPLIED', outcome, VALUES(outcome)),
                reason = COALESCE(reason, VALUES(reason)),
              refunded_at = COALESCE(refunded_at, VALUES(refunded_at)), refunded_by = COALESCE(refunded_by, VALUES(refunded_by))""")
    void storePayments(@Param("rows") Literal rows);

    @Insert("""
            INSERT INTO events (position, order_seq, type, version, status, payment, occurred_at, pay_by, refunded) VALUES ${rows}
            ON DUPLICATE KEY UPDATE position = position""")
    void storeEvents(@Param("rows") Literal rows);

    @Insert("INSERT INTO pending_releases (order_id, sale_id, buyer_id, reason) VALUES ${rows}")
    void release(@Param("rows") Literal rows);

    @Select("SELECT position FROM feed_head WHERE id = 1")
    long head();

    /** Events after a stretch that Kafka lacks are not published yet: the feed sends that stretch first. */
    @Update("""
            UPDATE feed_head SET position = GREATEST(position, #{upTo}),
              published = IF(published >= #{after}, GREATEST(published, #{upTo}), published) WHERE id = 1""")
    void moveHead(long after, long upTo);

    /** Events that wait for a position, and have had one since, or whose test order was removed. */
    @Delete("""
            DELETE FROM pending_events
            WHERE seq BETWEEN #{from} AND #{to} AND (
              (order_seq > 0 AND NOT EXISTS (SELECT 1 FROM orders o WHERE o.seq = pending_events.order_seq))
              OR EXISTS (SELECT 1 FROM events e WHERE e.order_seq = pending_events.order_seq AND e.type = pending_events.type
                           AND e.version = pending_events.version AND e.payment <=> pending_events.payment))""")
    void dropPositionedEvents(long from, long to);

    @Select("SELECT MIN(seq) FROM pending_events WHERE seq > #{after}")
    @Nullable
    Long nextPending(long after);

    /** Most of what a recovery brings back was paid long ago, and should not hold up the closings that orders wait for. */
    @Update("""
            UPDATE checkouts c JOIN orders o ON o.id = c.order_id SET c.status = 'UNSETTLED', c.holds_order = FALSE
            WHERE c.status = 'OPEN' AND COALESCE(c.url, c.qr_code, c.jsapi) IS NULL AND o.status <> 'AWAITING_PAYMENT'""")
    void deferCheckouts();
}
