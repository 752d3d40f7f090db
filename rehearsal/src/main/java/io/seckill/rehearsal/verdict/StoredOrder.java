package io.seckill.rehearsal.verdict;

import java.util.Set;

/** An order as the operator's API lists it. */
public record StoredOrder(String id, String buyerId, int quantity, String status) {
    private static final Set<String> UNDECIDED = Set.of("PENDING", "ACCEPTED");
    private static final Set<String> CONFIRMED = Set.of("AWAITING_PAYMENT", "PAID");

    /** Whether the ledger has had its say. */
    public boolean isDecided() {
        return !UNDECIDED.contains(status);
    }

    /** Whether the order holds its units. */
    boolean isConfirmed() {
        return CONFIRMED.contains(status);
    }
}
