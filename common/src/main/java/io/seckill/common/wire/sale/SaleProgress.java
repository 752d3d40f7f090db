package io.seckill.common.wire.sale;

/**
 * How far a sale has come in MySQL. seckill-service follows this, and brings Redis up to it.
 *
 * @param purchases how many the ledger has decided
 * @param releases how many reservations the ledger has released
 * @param tickets how many buyers have a ticket in the ledger
 * @param ticketChanges the sum of their tickets' versions
 * @param rebuildRequested an operator wants this generation replaced
 * @param stale the ledger has seen that this generation is wrong
 */
public record SaleProgress(
        String id,
        long version,
        Phase phase,
        long purchases,
        long releases,
        long tickets,
        long ticketChanges,
        long generation,
        boolean rebuildRequested,
        boolean stale) {
    /** True if Redis has nothing new to do. It knows of purchases before the ledger does. */
    public boolean asksForTheSameAs(SaleProgress other) {
        return version == other.version
                && releases == other.releases
                && generation == other.generation
                && rebuildRequested == other.rebuildRequested
                && stale == other.stale;
    }
}
