package io.seckill.common.sale;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.problem.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** What a {@link PurchaseCall} is told: a receipt for an order, or else a problem. */
public record PurchaseAnswer(
        int status, String body, @Nullable String orderId) {
    public static PurchaseAnswer of(Problem problem) {
        return new PurchaseAnswer(problem.code().status(), new String(problem.body(), UTF_8), null);
    }

    /** Neither an order's id nor its status has a character that JSON escapes. */
    public static PurchaseAnswer receipt(String orderId, String status) {
        return new PurchaseAnswer(
                HttpStatus.ACCEPTED.value(),
                "{\"orderId\":\"" + orderId + "\",\"status\":\"" + status + "\"}",
                orderId);
    }
}
