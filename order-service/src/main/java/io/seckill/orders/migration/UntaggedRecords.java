package io.seckill.orders.migration;

import io.seckill.common.plumbing.journal.Kind;
import io.seckill.common.plumbing.journal.migration.OldRow;
import io.seckill.common.wire.Json;
import io.seckill.orders.order.NewAddress;
import io.seckill.orders.order.Orders;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/**
 * Converts what 0.2.0 wrote to {@code seckill.order-events.v1}. Each record is a stretch of the feed, which is empty if
 * a removal, an erasure or rows of the following events' orders go with it.
 */
@Component
public record UntaggedRecords(JdbcTemplate sql, Orders orders) {

    public Kind.Reader reader(Kind.Reader stretches, Kind.Reader removals) {
        return Kind.UNTAGGED.readBy(
                record -> record.has("events") && (stretches.lacks().test(record) || lacksErasure(record)), record -> {
                    record.path("attachments").forEach(this::store);
                    if (record.has("events")) {
                        stretches.takeBack().accept(record);
                    }
                    if (record.has("removal")) {
                        removals.takeBack().accept(record.path("removal"));
                    }
                    if (record.has("erasure")) {
                        new OldRow()
                                .from(record.path("erasure"), "buyerHash erasedAt")
                                .with("applied", 0)
                                .storeUnlessKnown(sql, "erasures", "buyer_hash", "erased_at");
                    }
                });
    }

    private boolean lacksErasure(JsonNode record) {
        return record.has("erasure")
                && sql.queryForList(
                                "SELECT 1 FROM erasures WHERE buyer_hash = ? AND erased_at = TRIM('Z' FROM ?)",
                                record.at("/erasure/buyerHash").asString(),
                                record.at("/erasure/erasedAt").asString())
                        .isEmpty();
    }

    private void store(JsonNode attachment) {
        String json = attachment.path("json").asString();
        switch (attachment.path("kind").asString()) {
            case "address" ->
                orders.setAddresses(
                        List.of(new NewAddress(attachment.path("orderId").asString(), json, null)));
            case "checkout" -> storeCheckout(Json.read(json, JsonNode.class));
            default -> storeRefund(Json.read(json, JsonNode.class));
        }
    }

    private void storeCheckout(JsonNode checkout) {
        sql.update(
                "DELETE FROM checkouts WHERE number = ? AND usable_until IS NULL",
                checkout.path("number").asString());
        new OldRow()
                .from(checkout, "number orderId provider device amount currency createdAt providerId usableUntil")
                .with("status", "OPEN")
                .with("due_at", checkout.path("createdAt"))
                .storeUnlessKnown(sql, "checkouts", "number");
    }

    /** With the times that the migration of the stored refunds gives them. */
    private void storeRefund(JsonNode refund) {
        sql.update(
                "DELETE FROM refunds WHERE payment_reference = ? AND reference = ? AND version < ?",
                refund.path("paymentReference").asString(),
                refund.path("reference").asString(),
                refund.path("version").asInt());
        String status = refund.path("status").asString();
        new OldRow()
                .from(refund, "paymentReference reference orderId amount currency restock provider status attempt")
                .from(refund, "version error requestedAt requestedBy dueAt")
                .with("refunded_at", status.equals("SUCCEEDED") ? refund.path("refundedAt") : null)
                .with("sent_at", status.equals("PENDING") ? refund.path("requestedAt") : null)
                .storeUnlessKnown(sql, "refunds", "payment_reference", "reference");
    }
}
