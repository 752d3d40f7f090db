package io.seckill.common.wire.report;

import java.util.List;

/**
 * What the orders tell of a sale's winners.
 *
 * @param admitted the buyers who were given a token
 * @param moreSuspects the smallest groups are left out, or the last orders were not compared
 */
public record Winners(long admitted, List<Suspects> suspects, boolean moreSuspects) {}
