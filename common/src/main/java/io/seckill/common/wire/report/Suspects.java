package io.seckill.common.wire.report;

import java.util.Collection;
import java.util.List;

/**
 * Winners who have something in common that an honest crowd seldom has.
 *
 * @param buyers how many they are, of whom {@code buyerIds} has the first
 */
public record Suspects(Reason reason, long buyers, List<String> buyerIds) {
    private static final int MOST_IDS = 10_000;

    public enum Reason {
        SAME_ADDRESS,
        SAME_PHONE,
        SAME_NETWORK,
        RATE_LIMITED
    }

    public static Suspects of(Reason reason, Collection<String> buyerIds) {
        return new Suspects(
                reason,
                buyerIds.size(),
                buyerIds.stream().sorted().limit(MOST_IDS).toList());
    }
}
