package io.seckill.stock.audit;

import java.util.List;

/**
 * What an audit found.
 *
 * @param waitingFor why it is not settled
 * @param truncated there are more differences than are listed
 * @param refundsDue how many payments have something owed
 */
record Audit(
        boolean settled,
        boolean consistent,
        List<String> waitingFor,
        List<Difference> differences,
        boolean truncated,
        List<Item> items,
        long refundsDue) {
    record Item(String sku, long stock, long available, long held, long sold, long returned) {}

    /** What a recovery has lost is known whether or not anything moves. */
    static Audit unsettled(SaleCounts counts, List<String> waitingFor, List<Difference> losses) {
        return new Audit(
                false,
                false,
                waitingFor,
                losses,
                false,
                items(counts),
                counts.orders().refundsDue());
    }

    static Audit ofLostSale(List<Difference> losses) {
        return new Audit(true, false, List.of(), losses, false, List.of(), 0);
    }

    static Audit settled(SaleCounts counts, List<Difference> differences) {
        return new Audit(
                true,
                differences.isEmpty(),
                List.of(),
                differences.stream().limit(Comparison.MOST_DIFFERENCES).toList(),
                differences.size() > Comparison.MOST_DIFFERENCES,
                items(counts),
                counts.orders().refundsDue());
    }

    /** The ledger says how many units are taken, the orders how many of those are sold, and Redis what tokens hold. */
    private static List<Item> items(SaleCounts counts) {
        return counts.view().items().stream()
                .map(item -> {
                    long sold = Math.min(counts.orders().soldBySku().getOrDefault(item.sku(), 0L), item.taken());
                    long tokens = Math.min(counts.line().tokens(item.sku()), item.remaining());
                    return new Item(
                            item.sku(),
                            item.stock(),
                            item.remaining() - tokens,
                            item.taken() - sold + tokens,
                            sold,
                            item.returned());
                })
                .toList();
    }
}
