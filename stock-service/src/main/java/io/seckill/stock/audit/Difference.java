package io.seckill.stock.audit;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.stock.sale.Loss;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that Redis, the ledger and the orders do not agree on. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Difference(
        Kind kind,
        String detail,
        @Nullable String sku,
        @Nullable String orderId) {
    enum Kind {
        MISSING_IN_REDIS,
        MISSING_IN_LEDGER,
        MISSING_IN_ORDERS,
        REDIS_DIFFERS,
        ORDER_DIFFERS,
        REDIS_STOCK,
        LEDGER_STOCK,
        OVER_LIMIT,
        PAYMENT_MISMATCH,
        REFUND_FAILED,
        LINE_DIFFERS,
        NOT_AS_ENTERED,
        NOT_RECOVERED
    }

    static Difference of(Loss loss) {
        return new Difference(Kind.NOT_RECOVERED, loss.detail(), null, null);
    }

    static List<Difference> ofOrders(Kind kind, String detail, List<String> orderIds) {
        return orderIds.stream()
                .map(id -> new Difference(kind, detail, null, id))
                .toList();
    }
}
