package io.seckill.engine.sync;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.SaleProgress;
import io.seckill.engine.closing.SaleCloser;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.stock.StockClient;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Asks stock-service how far each sale has come, and has Redis brought up to it. It compares states and follows no
 * messages, so it is right again by itself whatever Redis has lost.
 */
@Component
public class SalePoller implements DisposableBean {
    private static final long CHECK_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final int THREADS = 32;

    /** What was last done for a sale. */
    private static final class SyncState {
        final RetriedTask task;
        final AtomicBoolean busy = new AtomicBoolean();
        volatile @Nullable SaleProgress reached;
        volatile long checkedNanos;

        SyncState(String saleId) {
            task = new RetriedTask("Keeping a sale up to date in Redis", saleId);
        }

        boolean isDue(SaleProgress now) {
            SaleProgress last = reached;
            return last == null || !last.asksForTheSameAs(now) || System.nanoTime() - checkedNanos > CHECK_NANOS;
        }
    }

    private final RetriedTask polling = new RetriedTask("Asking stock-service for changes to sales");
    private final RetriedTask listing = new RetriedTask("Tidying the list of sales in Redis");
    private final Map<String, SyncState> sales = new ConcurrentHashMap<>();

    /** Its queue holds at most one step for each sale. */
    private final ThreadPoolExecutor threads =
            new ThreadPoolExecutor(THREADS, THREADS, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>());

    private final StockClient stock;
    private final RedisStore redis;
    private final SaleSync sync;
    private final SaleCloser closer;
    private final RestoreStop restore;

    SalePoller(StockClient stock, RedisStore redis, SaleSync sync, SaleCloser closer, RestoreStop restore) {
        this.stock = stock;
        this.redis = redis;
        this.sync = sync;
        this.closer = closer;
        this.restore = restore;
        threads.allowCoreThreadTimeOut(true);
    }

    /** Has the sale looked at with the next poll. */
    public void checkSoon(String saleId) {
        SyncState state = sales.get(saleId);
        if (state != null) {
            state.reached = null;
        }
    }

    @Scheduled(fixedDelay = 250)
    void poll() {
        polling.attempt(() -> {
            Set<String> unclosed = new HashSet<>();
            Page.forEach(
                    stock::progress,
                    page -> page.forEach(sale -> {
                        unclosed.add(sale.id());
                        start(sale);
                    }));
            sales.keySet().retainAll(unclosed);
        });
    }

    /** Frees what a copy that died in closing has left, and lists again what Redis has lost from the list alone. */
    @Scheduled(fixedDelay = 2_000, initialDelay = 2_000)
    void tidy() {
        listing.attempt(() -> {
            Set<String> listed = Set.copyOf(requireNonNull(redis.saleIds().block()));
            sales.keySet().stream()
                    .filter(id -> !listed.contains(id))
                    .forEach(id -> redis.listSale(id).block());
            listed.stream().filter(id -> !sales.containsKey(id)).forEach(closer::freeIfClosed);
        });
    }

    private void start(SaleProgress progress) {
        SyncState state = sales.computeIfAbsent(progress.id(), SyncState::new);
        if (!restore.isInForce() && state.isDue(progress) && state.busy.compareAndSet(false, true)) {
            threads.execute(() -> {
                state.reached = null;
                state.task.attempt(() -> step(progress, state));
                state.busy.set(false);
            });
        }
    }

    private void step(SaleProgress progress, SyncState state) {
        try {
            if (sync.step(progress)) {
                state.checkedNanos = System.nanoTime();
                state.reached = progress;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void destroy() {
        threads.shutdownNow();
    }
}
