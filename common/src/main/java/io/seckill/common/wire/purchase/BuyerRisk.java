package io.seckill.common.wire.purchase;

import org.jspecify.annotations.Nullable;

/** What the gateway knows against a buyer: from the shop's {@code risk} claim, and from the rate limit. */
public enum BuyerRisk {
    GOOD,
    RISKY,
    BLOCKED;

    public static BuyerRisk of(@Nullable String header) {
        return header == null ? GOOD : valueOf(header);
    }

    public BuyerRisk orWorse(BuyerRisk other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
