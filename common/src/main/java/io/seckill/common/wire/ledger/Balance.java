package io.seckill.common.wire.ledger;

import java.util.Map;

/**
 * A sale's counts, by the ledger or by Redis. Once nothing is under way the two are the same, apart from the moves.
 *
 * @param purchases how many are known, whatever became of them
 * @param underWay purchases that Kafka has not acknowledged, and units between shards
 * @param moves grows whenever units change shards
 * @param left the units in no purchase, by SKU. Tokens may hold some of them
 */
public record Balance(
        long generation,
        long version,
        long releases,
        long purchases,
        long underWay,
        long moves,
        Map<String, Long> left) {
    /** True when Redis has heard all that MySQL has to tell it, and has nothing to hand on. */
    public boolean hasCaughtUpWith(Balance ledger) {
        return generation == ledger.generation
                && version == ledger.version
                && releases == ledger.releases
                && underWay == 0;
    }

    public boolean hasSameCountsAs(Balance other) {
        return purchases == other.purchases && left.equals(other.left);
    }
}
