package io.seckill.gateway.shield;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import io.seckill.common.wire.sale.Lease;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Everyone whom a sale's leases have named, in about two bytes each. It may take a stranger for one of them, but
 * never the reverse. One thread adds while any number read.
 */
final class Fingerprints {
    private static final int FIRST_CAPACITY = 16_384;
    private static final double FALSE_POSITIVE_RATE = 0.0005;

    /** A Bloom filter cannot grow, so a full one is followed by a larger one. */
    private final List<BloomFilter<Integer>> filters = new CopyOnWriteArrayList<>();

    private long room;

    void addAll(List<Integer> fingerprints) {
        for (Integer fingerprint : fingerprints) {
            if (room == 0) {
                room = (long) FIRST_CAPACITY << (2 * filters.size());
                filters.add(BloomFilter.create(Funnels.integerFunnel(), room, FALSE_POSITIVE_RATE));
            }
            filters.get(filters.size() - 1).put(fingerprint);
            room--;
        }
    }

    boolean mayInclude(String buyerId) {
        Integer fingerprint = Lease.fingerprint(buyerId);
        for (BloomFilter<Integer> filter : filters) {
            if (filter.mightContain(fingerprint)) {
                return true;
            }
        }
        return false;
    }
}
