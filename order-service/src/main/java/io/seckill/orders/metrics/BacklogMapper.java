package io.seckill.orders.metrics;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** Each count stops at {@code most}, so that a large backlog does not also keep MySQL busy counting it. */
@Mapper
interface BacklogMapper {
    record Webhook(String id, long queuedTo, boolean disabled) {}

    @Select("""
            SELECT COUNT(*) FROM (
                SELECT 1 FROM orders FORCE INDEX (orders_expiry)
                WHERE expires_at <= #{before} AND status = 'AWAITING_PAYMENT'
                  AND (SELECT COUNT(*) FROM checkouts c WHERE c.order_id = orders.id AND c.holds_order) = 0
                LIMIT #{most}) found""")
    long unexpired(Instant before, int most);

    @Select("SELECT COALESCE(MAX(seq), 0) FROM pending_releases")
    long lastRelease();

    @Select("SELECT COUNT(*) FROM (SELECT 1 FROM pending_releases WHERE seq <= #{upTo} LIMIT #{most}) found")
    long unreleased(long upTo, int most);

    @Select("SELECT COUNT(*) FROM (SELECT 1 FROM events WHERE position > #{after} LIMIT #{most}) found")
    long eventsAfter(long after, int most);

    @Select("SELECT id, queued_to, disabled FROM webhooks")
    List<Webhook> webhooks();

    @Select("""
            SELECT COUNT(*) FROM (
                SELECT 1 FROM deliveries WHERE webhook_id = #{id} AND due_at IS NOT NULL LIMIT #{most}) found""")
    long pending(String id, int most);

    @Select("""
            SELECT COUNT(*) FROM (
                SELECT 1 FROM deliveries WHERE webhook_id = #{id} AND due_at IS NULL LIMIT #{most}) found""")
    long givenUp(String id, int most);

    @Select("""
            SELECT COUNT(*) FROM (
                SELECT 1 FROM provider_leases l STRAIGHT_JOIN checkouts c FORCE INDEX (checkouts_due)
                    ON c.provider = l.provider AND c.status = 'NEW' LIMIT #{most}) found""")
    long checkoutsWaiting(int most);

    record Refunds(long pending, long overdue, long failed) {}

    @Select("""
            SELECT COUNT(IF(status = 'PENDING', 1, NULL)) AS pending,
                   COUNT(IF(status = 'PENDING' AND requested_at < #{overdueBefore}, 1, NULL)) AS overdue,
                   COUNT(IF(status = 'FAILED', 1, NULL)) AS failed
            FROM refunds FORCE INDEX (refunds_status) WHERE status IN ('PENDING', 'FAILED')""")
    Refunds refunds(Instant overdueBefore);

    @Select("SELECT COUNT(*) FROM disputes WHERE status = 'OPEN'")
    long openDisputes();

    @Select("SELECT COUNT(*) FROM (SELECT 1 FROM inquiries WHERE sale_id IS NOT NULL LIMIT #{most}) found")
    long unreconciled(int most);
}
