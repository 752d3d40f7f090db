package io.seckill.engine.redis;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.Problem;

/** What Redis made of a purchase. */
public sealed interface Decision {
    /** The units are this buyer's, and Kafka may not know yet. */
    record Unsent(Purchase purchase, boolean replay) implements Decision {}

    /** A replay of a purchase that Kafka has. */
    record Sent(String orderId) implements Decision {}

    record Refused(Problem problem) implements Decision {}
}
