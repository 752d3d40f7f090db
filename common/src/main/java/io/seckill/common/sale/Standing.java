package io.seckill.common.sale;

import org.jspecify.annotations.Nullable;

/** What the gateway knows against a buyer: from the shop's {@code risk} claim, and from the rate limit. */
public enum Standing {
    GOOD,
    RISKY,
    BLOCKED;

    public static Standing of(@Nullable String header) {
        return header == null ? GOOD : valueOf(header);
    }

    public Standing orWorse(Standing other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
