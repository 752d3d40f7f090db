package io.seckill.common.wire.purchase;

/** What the gateway knows against a buyer: from the shop's {@code risk} claim, and from the rate limit. */
public enum BuyerRisk {
    GOOD,
    RISKY,
    BLOCKED;

    public BuyerRisk orWorse(BuyerRisk other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
