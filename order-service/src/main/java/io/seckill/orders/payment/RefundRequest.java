package io.seckill.orders.payment;

import io.seckill.common.wire.request.Fields;
import io.seckill.orders.change.Author;
import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /admin/v1/orders/{id}/refunds}.
 *
 * @param amount null for all that is left
 * @param manual the money has gone back some other way, so no provider is called
 * @param withdraw a refund that has failed is no longer owed
 */
record RefundRequest(
        String paymentReference,
        String reference,
        @Nullable Long amount,
        boolean restock,
        boolean manual,
        boolean withdraw,
        Author author) {
    static RefundRequest parse(byte @Nullable [] body, String keyName) {
        Fields fields = Fields.parse(body)
                .only("paymentReference", "amount", "reference", "restock", "manual", "withdraw", "reason");
        if (fields.has("amount") && !fields.has("reference")) {
            throw fields.invalid("reference", "is required with an amount, to tell a repeat from a second refund");
        }
        if (fields.flag("manual") && fields.flag("withdraw")) {
            throw fields.invalid("withdraw", "cannot go with 'manual', which says that the money has gone back");
        }
        return new RefundRequest(
                fields.key("paymentReference"),
                fields.has("reference") ? fields.key("reference") : Refund.THE_REST,
                fields.has("amount") ? fields.number("amount", 1, Report.MAX_AMOUNT) : null,
                fields.flag("restock"),
                fields.flag("manual"),
                fields.flag("withdraw"),
                new Author(keyName, fields.reason()));
    }
}
