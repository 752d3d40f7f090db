package io.seckill.common.event;

import java.util.List;

/** Kafka's topics. Values are JSON; a change that old readers could not skip needs a new version in the name. */
public final class Topics {
    /** {@link Purchase}, from seckill-service. */
    public static final String PURCHASES = "seckill.purchases.v1";

    /** {@link Verdict}, from stock-service. */
    public static final String VERDICTS = "seckill.verdicts.v1";

    /** Records that a consumer could not read, unchanged, with their origin in the headers. */
    public static final String DEAD_LETTERS = "seckill.dead-letters.v1";

    public static final List<String> ALL = List.of(PURCHASES, VERDICTS, DEAD_LETTERS);

    private Topics() {}
}
