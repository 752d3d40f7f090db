package io.seckill.engine.purchase;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;

/** What Redis made of a purchase. */
sealed interface Decision {
    /** The units are reserved for this buyer, and Kafka may not know yet. */
    record Unsent(Purchase purchase, boolean replay) implements Decision {}

    /** A replay of a purchase that Kafka has. */
    record Sent(String orderId) implements Decision {}

    record Refused(Problem problem) implements Decision {}

    default boolean isTooFew() {
        return this instanceof Refused refused
                && (refused.problem().code() == Code.SOLD_OUT
                        || refused.problem().code() == Code.NOT_ENOUGH_STOCK);
    }
}
