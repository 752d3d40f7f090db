package io.seckill.common.wire.purchase;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.problem.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** What a {@link PurchaseCall} is told: a receipt, or else the text of a problem. */
public record PurchaseAnswer(
        int status, @Nullable Receipt receipt, @Nullable String problem) {
    public record Receipt(String orderId, String status) {}

    public static PurchaseAnswer of(Problem problem) {
        return new PurchaseAnswer(problem.code().status(), null, new String(problem.body(), UTF_8));
    }

    public static PurchaseAnswer receipt(String orderId, String status) {
        return new PurchaseAnswer(HttpStatus.ACCEPTED.value(), new Receipt(orderId, status), null);
    }
}
