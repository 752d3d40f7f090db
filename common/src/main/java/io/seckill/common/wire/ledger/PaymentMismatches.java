package io.seckill.common.wire.ledger;

import java.util.List;

/**
 * The ids of a sale's orders whose money is not where it should be.
 *
 * @param atOdds paid with no payment to show for it, or the reverse, or with refunds that do not add up
 * @param refundFailed money is owed that will not go back by itself
 */
public record PaymentMismatches(List<String> atOdds, List<String> refundFailed) {}
