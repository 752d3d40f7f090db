package io.seckill.orders.report;

import io.seckill.common.wire.report.Suspects;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the buyers who share one kind of thing. */
final class Groups {
    private final Suspects.Reason reason;
    private final Map<String, String> firstToHave = new HashMap<>();
    private final Map<String, Set<String>> sharing = new HashMap<>();

    Groups(Suspects.Reason reason) {
        this.reason = reason;
    }

    void add(String buyerId, @Nullable String thing) {
        String first = thing == null ? null : firstToHave.putIfAbsent(thing, buyerId);
        if (first != null && !first.equals(buyerId)) {
            sharing.computeIfAbsent(thing, unused -> new HashSet<>(Set.of(first)))
                    .add(buyerId);
        }
    }

    /** The largest first. */
    List<Suspects> found() {
        return sharing.values().stream()
                .map(buyerIds -> Suspects.of(reason, buyerIds))
                .sorted(Comparator.comparing(Suspects::buyers)
                        .reversed()
                        .thenComparing(group -> group.buyerIds().get(0)))
                .toList();
    }
}
