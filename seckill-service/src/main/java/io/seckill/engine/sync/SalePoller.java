package io.seckill.engine.sync;

import static java.util.Objects.requireNonNull;

import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleProgress;
import io.seckill.engine.closing.SaleCloser;
import io.seckill.engine.loaded.ActiveSales;
import io.seckill.engine.redis.RedisStore;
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
    private static final long CHECK_MILLIS = 2_000;

    private static final long WHOLE_LIST_NANOS = TimeUnit.SECONDS.toNanos(15);

    /** In between it asks only for the sales that have changed, which stock-service names for a little longer than this. */
    private static final long CHANGES_KNOWN_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final int THREADS = 32;

    /** What was last done for a sale. */
    private static final class SyncState {
        final RetriedTask task;
        final AtomicBoolean busy = new AtomicBoolean();
        volatile @Nullable SaleProgress reached;
        volatile SaleProgress latest;

        SyncState(SaleProgress first) {
            task = new RetriedTask("Keeping a sale up to date in Redis", first.id());
            latest = first;
        }

        boolean isDue() {
            SaleProgress last = reached;
            return last == null || !last.asksForTheSameAs(latest);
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
    private final ActiveSales active;
    private final ActiveSales.Turns turns;
    private long wholeListDueNanos = System.nanoTime();
    private long readNanos = System.nanoTime();

    SalePoller(
            StockClient stock,
            RedisStore redis,
            SaleSync sync,
            SaleCloser closer,
            RestoreStop restore,
            ActiveSales active) {
        this.active = active;
        this.turns = active.turns(CHECK_MILLIS);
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
            if (restore.isInForce()) {
                sales.keySet().forEach(this::checkSoon);
                wholeListDueNanos = System.nanoTime();
                return;
            }
            long now = System.nanoTime();
            Page.forEach(stock::changed, page -> page.forEach(this::note));
            if (now - wholeListDueNanos >= 0 || System.nanoTime() - readNanos > CHANGES_KNOWN_NANOS) {
                readAll();
                wholeListDueNanos = now + WHOLE_LIST_NANOS;
            }
            readNanos = now;
            sales.values().forEach(this::start);
        });
    }

    private void readAll() {
        Set<String> unclosed = new HashSet<>();
        Page.forEach(
                stock::progress,
                page -> page.forEach(sale -> {
                    unclosed.add(sale.id());
                    note(sale);
                }));
        sales.keySet().retainAll(unclosed);
    }

    private void note(SaleProgress progress) {
        if (progress.phase() == Phase.CLOSED) {
            sales.remove(progress.id());
            return;
        }
        SyncState state = sales.computeIfAbsent(progress.id(), id -> new SyncState(progress));
        if (!state.latest.equals(progress)) {
            state.latest = progress;
            active.mark(progress.id());
        }
    }

    /** Redis can lose a sale without any change in MySQL. */
    @Scheduled(fixedDelay = CHECK_MILLIS)
    void checkInTurn() {
        sales.keySet().stream().filter(turns.next(sales.size())).forEach(this::checkSoon);
    }

    /** Frees what a copy that died in closing has left, and lists again what Redis has lost from the list alone. */
    @Scheduled(fixedDelay = 2_000, initialDelay = 2_000)
    void tidy() {
        listing.attempt(() -> {
            Set<String> listed = Set.copyOf(requireNonNull(redis.saleIds().block()));
            sales.keySet().stream().filter(id -> !listed.contains(id)).forEach(id -> {
                redis.listSale(id).block();
                checkSoon(id);
            });
            listed.stream().filter(id -> !sales.containsKey(id)).forEach(closer::freeIfClosed);
        });
    }

    private void start(SyncState state) {
        if (state.isDue() && state.busy.compareAndSet(false, true)) {
            threads.execute(() -> {
                state.reached = null;
                state.task.attempt(() -> step(state.latest, state));
                state.busy.set(false);
            });
        }
    }

    private void step(SaleProgress progress, SyncState state) {
        try {
            if (sync.step(progress)) {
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
