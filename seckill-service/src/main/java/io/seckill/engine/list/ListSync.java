package io.seckill.engine.list;

import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.background.KeyedTasks;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.engine.redis.ListKeys;
import io.seckill.engine.redis.Locks;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.stock.PagePrefetch;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;

/** Keeps Redis's copy of each buyer list up to date. A new version is loaded beside the old, and replaces it in one step. */
@Component
public class ListSync implements DisposableBean {
    private static final int IDS_PER_SCRIPT = 2_500;

    /** Apart from the steps, so that long loads hold up no block. */
    private final KeyedTasks loads = new KeyedTasks("Loading a buyer list into Redis", 4);

    private final StockClient stock;
    private final RedisStore redis;
    private final Locks locks;

    ListSync(StockClient stock, RedisStore redis, Locks locks) {
        this.stock = stock;
        this.redis = redis;
        this.locks = locks;
    }

    /** It blocks, and any number of copies may take it at once. True if there is nothing more to do for now. */
    public boolean step(ListProgress list) {
        BuyerListScript inRedis = new BuyerListScript(redis, new ListKeys(list.name()));
        BuyerListScript.Head head = currentHead(inRedis, list);
        if (head == null) {
            loads.start(list.name(), () -> loadIfStillBehind(list));
        } else if (hasMore(head, list)) {
            // Another copy may have heard of a change first. If MySQL still lacks it, it has been restored.
            if (hasMore(head, stock.list(list.name()))) {
                redis.outdateList(inRedis.keys()).block();
            }
        } else if (head.changes() < list.changes()) {
            inRedis.change(list.version(), stock.changes(list.name(), list.version(), head.changes()))
                    .block();
            return false;
        } else if (!list.active()) {
            stock.loaded(list.name(), list.version());
        }
        return true;
    }

    /** Pages show the members as they are now. The version's changes are then made again in order, which ends the same. */
    private void loadIfStillBehind(ListProgress list) throws InterruptedException {
        BuyerListScript draft = new BuyerListScript(
                redis, new ListKeys(list.name(), UUID.randomUUID().toString()));
        locks.ifFree(draft.keys(), () -> {
            if (currentHead(draft, list) == null) {
                load(list, draft);
            }
        });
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
                || (head.version() == list.version() && head.changes() == list.changes() && head.size() > list.size());
    }

    /** Null unless Redis has the list's version, or a newer one. */
    private static BuyerListScript.@Nullable Head currentHead(BuyerListScript inRedis, ListProgress list) {
        return inRedis.head().filter(head -> head.version() >= list.version()).block();
    }

    @Override
    public void destroy() {
        loads.close();
    }
}
