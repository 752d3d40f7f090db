package io.seckill.baselines;

import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.springframework.stereotype.Component;

/** Everything in the request: a Redisson lock on the buyer, and one transaction. */
@Component
class Synchronous implements Design {
    private final AtomicLong orderIds = new AtomicLong(System.currentTimeMillis() << 20);
    private final RedissonClient redisson;
    private final Tables tables;

    Synchronous(RedissonClient redisson, Tables tables) {
        this.redisson = redisson;
        this.tables = tables;
    }

    @Override
    public void open(String saleId, int stock) {
        // The sale's row is all that it needs.
    }

    @Override
    public OptionalLong buy(String saleId, String buyerId) {
        long orderId = orderIds.incrementAndGet();
        return store(orderId, saleId, buyerId) ? OptionalLong.of(orderId) : OptionalLong.empty();
    }

    boolean store(long orderId, String saleId, String buyerId) {
        RLock lock = redisson.getLock("baseline:lock:" + buyerId);
        if (!lock.tryLock()) {
            return false;
        }
        try {
            return tables.order(orderId, saleId, buyerId);
        } finally {
            lock.unlock();
        }
    }
}
