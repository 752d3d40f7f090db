package io.seckill.engine.list;

import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.engine.redis.ListKeys;
import io.seckill.engine.redis.Locks;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.stock.PagePrefetch;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;

/** Keeps Redis's copy of each buyer list up to date. A new version is loaded beside the old, and replaces it in one step. */
@Component
public class ListSync implements DisposableBean {
    private static final int IDS_PER_SCRIPT = 2_500;

    private final RetriedTask polling = new RetriedTask("Keeping buyer lists up to date in Redis");
    private final RetriedTask loading = new RetriedTask("Loading a buyer list into Redis");
    private final Set<String> busy = ConcurrentHashMap.newKeySet();

    /** Its queue holds at most one load for each list. */
    private final ExecutorService threads = Executors.newFixedThreadPool(4);

    private final StockClient stock;
    private final RedisStore redis;
    private final Locks locks;

    ListSync(StockClient stock, RedisStore redis, Locks locks) {
        this.stock = stock;
        this.redis = redis;
        this.locks = locks;
    }

    @Scheduled(fixedDelay = 400)
    void poll() {
        polling.attempt(() -> stock.lists().forEach(this::sync));
    }

    private void sync(ListProgress list) {
        BuyerListScript inRedis = new BuyerListScript(redis, new ListKeys(list.name()));
        BuyerListScript.Head head = currentHead(inRedis, list);
        if (head == null) {
            if (busy.add(list.name())) {
                threads.execute(() -> {
                    loading.attempt(() -> loadIfStillBehind(list));
                    busy.remove(list.name());
                });
            }
        } else if (hasMore(head, list)) {
            // Another copy may have heard of a change first. If MySQL still lacks it, it has been restored.
            if (stock.lists().stream().anyMatch(now -> now.name().equals(list.name()) && hasMore(head, now))) {
                redis.outdateList(inRedis.keys()).block();
            }
        } else if (head.changes() < list.changes()) {
            inRedis.change(list.version(), stock.changes(list.name(), list.version(), head.changes()))
                    .block();
        } else if (!list.active()) {
            stock.loaded(list.name(), list.version());
        }
    }

    /** Pages show the members as they are now. The version's changes are then made again in order, which ends the same. */
    private void loadIfStillBehind(ListProgress list) {
        BuyerListScript draft = new BuyerListScript(
                redis, new ListKeys(list.name(), UUID.randomUUID().toString()));
        try {
            locks.ifFree(draft.keys(), () -> {
                if (currentHead(draft, list) == null) {
                    load(list, draft);
                }
            });
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void load(ListProgress list, BuyerListScript draft) {
        draft.startDraft().block();
        AtomicLong size = new AtomicLong();
        PagePrefetch.<String>forEach(cursor -> stock.members(list.name(), list.version(), cursor), ids -> {
            Flux.fromIterable(ids)
                    .buffer(IDS_PER_SCRIPT)
                    .concatMap(draft::addToDraft)
                    .blockLast();
            size.addAndGet(ids.size());
        });
        draft.publish(list.version(), size.get()).block();
    }

    /** It has a member too many if it went back to before an erasure, whose change no longer says who left. */
    private static boolean hasMore(BuyerListScript.Head head, ListProgress list) {
        return head.version() > list.version()
                || head.changes() > list.changes()
                || (head.version() == list.version()
                        && head.changes() == list.changes()
                        && list.size() != null
                        && head.size() > list.size());
    }

    /** Null unless Redis has the list's version, or a newer one. */
    private static BuyerListScript.@Nullable Head currentHead(BuyerListScript inRedis, ListProgress list) {
        return inRedis.head().filter(head -> head.version() >= list.version()).block();
    }

    @Override
    public void destroy() {
        threads.shutdownNow();
    }
}
