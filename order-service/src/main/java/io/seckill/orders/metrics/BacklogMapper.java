package io.seckill.orders.metrics;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** A count stops at 50,000, so that a large backlog does not also keep MySQL busy counting it. */
@Mapper
interface BacklogMapper {
    record Webhook(String id, long queuedTo) {}

    /** One statement, since each costs an idle service more than its counting does. */
    @Select("""
            SELECT (SELECT COUNT(*) FROM (
                SELECT 1 FROM orders FORCE INDEX (orders_expiry) WHERE expires_at <= #{expired} AND status = 'AWAITING_PAYMENT'
                  AND (SELECT COUNT(*) FROM checkouts c WHERE c.order_id = orders.id AND c.holds_order
                         AND (c.provider <> 'shop' OR c.usable_until > #{expired})) = 0
                LIMIT 50000) a) AS unexpired,
              (SELECT COUNT(*) FROM (SELECT 1 FROM pending_releases WHERE seq <= #{release} LIMIT 50000) b) AS unreleased,
              (SELECT COALESCE(MAX(seq), 0) FROM pending_releases) AS last_release,
              (SELECT COUNT(*) FROM webhooks WHERE disabled) AS disabled,
              (SELECT COUNT(*) FROM (
                SELECT 1 FROM (SELECT DISTINCT provider FROM checkouts) p STRAIGHT_JOIN checkouts c FORCE INDEX (checkouts_due)
                ON c.provider = p.provider AND c.status = 'NEW' LIMIT 50000) c) AS checkouts,
              (SELECT COUNT(*) FROM refunds WHERE status = 'PENDING') AS pending_refunds,
              (SELECT COUNT(*) FROM refunds WHERE status = 'PENDING' AND requested_at < #{requested}) AS overdue_refunds,
              (SELECT COUNT(*) FROM refunds WHERE status = 'FAILED') AS failed_refunds,
              (SELECT COUNT(*) FROM disputes WHERE status = 'OPEN') AS disputes,
              (SELECT COUNT(*) FROM (SELECT 1 FROM inquiries WHERE sale_id IS NOT NULL LIMIT 50000) d) AS unreconciled""")
    Map<String, Number> counts(Instant expired, long release, Instant requested);

    @Select("SELECT id, queued_to FROM webhooks")
    List<Webhook> webhooks();

    @Select("""
            SELECT (SELECT COUNT(*) FROM (SELECT 1 FROM events WHERE position > #{queuedTo} LIMIT 50000) a)
              + (SELECT COUNT(*) FROM (SELECT 1 FROM deliveries WHERE webhook_id = #{id} AND due_at IS NOT NULL LIMIT 50000) b)""")
    long pending(Webhook webhook);

    @Select("SELECT COUNT(*) FROM (SELECT 1 FROM deliveries WHERE webhook_id = #{id} AND due_at IS NULL LIMIT 50000) a")
    long givenUp(Webhook webhook);
}
