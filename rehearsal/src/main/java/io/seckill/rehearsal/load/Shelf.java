package io.seckill.rehearsal.load;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** What the crowd has bought for good. A line ends only when all is paid for, so those who wait are sent home by this. */
final class Shelf {
    private final Map<String, Integer> left;
    private long movedNanos = System.nanoTime();

    Shelf(Map<String, Integer> stock) {
        this.left = new HashMap<>(stock);
    }

    void keep(String sku) {
        left.merge(sku, -1, Integer::sum);
    }

    boolean isEmpty(String sku) {
        return left.getOrDefault(sku, 0) <= 0;
    }

    boolean isBare() {
        return left.keySet().stream().allMatch(this::isEmpty);
    }

    void lineMoved() {
        movedNanos = System.nanoTime();
    }

    boolean lineStoodFor(Duration time) {
        return System.nanoTime() - movedNanos > time.toNanos();
    }
}
