package io.seckill.orders.metrics;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** A count stops at 50,000, so that a large backlog does not also keep MySQL busy counting it. */
@Mapper
interface BacklogMapper {
    String COUNT = "SELECT COUNT(*) FROM (SELECT 1 FROM ";
    String CAPPED = " LIMIT 50000) found";

    record Webhook(String id, long queuedTo) {}

    @Select(COUNT + """
            orders FORCE INDEX (orders_expiry) WHERE expires_at <= #{before} AND status = 'AWAITING_PAYMENT'
              AND (SELECT COUNT(*) FROM checkouts c WHERE c.order_id = orders.id AND c.holds_order) = 0""" + CAPPED)
    long unexpired(Instant before);

    @Select("SELECT COALESCE(MAX(seq), 0) FROM pending_releases")
    long lastRelease();

    @Select(COUNT + "pending_releases WHERE seq <= #{upTo}" + CAPPED)
    long unreleased(long upTo);

    @Select("SELECT id, queued_to FROM webhooks")
    List<Webhook> webhooks();

    @Select("SELECT (" + COUNT + "events WHERE position > #{queuedTo}" + CAPPED + ") + (" + COUNT
            + "deliveries WHERE webhook_id = #{id} AND due_at IS NOT NULL" + CAPPED + ")")
    long pendingFor(Webhook webhook);

    default long pending() {
        return webhooks().stream().mapToLong(this::pendingFor).sum();
    }

    @Select(COUNT + "deliveries WHERE webhook_id = #{id} AND due_at IS NULL" + CAPPED)
    long givenUpFor(Webhook webhook);

    default long givenUp() {
        return webhooks().stream().mapToLong(this::givenUpFor).sum();
    }

    @Select("SELECT COUNT(*) FROM webhooks WHERE disabled")
    long disabled();

    @Select(COUNT + """
            (SELECT DISTINCT provider FROM checkouts) p
            STRAIGHT_JOIN checkouts c FORCE INDEX (checkouts_due) ON c.provider = p.provider AND c.status = 'NEW'""" + CAPPED)
    long checkoutsWaiting();

    @Select("SELECT COUNT(*) FROM refunds WHERE status = #{status}")
    long refunds(String status);

    @Select("SELECT COUNT(*) FROM refunds WHERE status = 'PENDING' AND requested_at < #{before}")
    long overdueRefunds(Instant before);

    @Select("SELECT COUNT(*) FROM disputes WHERE status = 'OPEN'")
    long openDisputes();

    @Select(COUNT + "inquiries WHERE sale_id IS NOT NULL" + CAPPED)
    long unreconciled();
}
