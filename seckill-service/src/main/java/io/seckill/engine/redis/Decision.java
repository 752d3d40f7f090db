package io.seckill.engine.redis;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;

/** What Redis made of a purchase. */
public sealed interface Decision {
    /** The units are reserved for this buyer, and Kafka may not know yet. */
    record Unsent(Purchase purchase, boolean replay) implements Decision {}

    /** A replay of a purchase that Kafka has. */
    record Sent(String orderId) implements Decision {}

    record Refused(Problem problem) implements Decision {}

    static Refused tooFew(long left) {
        String detail = "Fewer units are left than asked for: " + left + ".";
        return new Refused(
                left == 0
                        ? Refusals.SOLD_OUT
                        : Code.NOT_ENOUGH_STOCK.problem(detail).with("remaining", left));
    }

    default boolean isTooFew() {
        return this instanceof Refused refused
                && (refused.problem().code() == Code.SOLD_OUT
                        || refused.problem().code() == Code.NOT_ENOUGH_STOCK);
    }
}
