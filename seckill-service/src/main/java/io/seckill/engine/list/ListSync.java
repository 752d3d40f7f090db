package io.seckill.engine.list;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.ListChange;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.engine.redis.ListKeys;
import io.seckill.engine.redis.Locks;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.stock.PagePrefetch;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Keeps Redis's copy of each buyer list up to date. A new version is loaded beside the old, and replaces it in one step. */
@Component
public class ListSync implements DisposableBean {
    @FeignClient(name = "stock", contextId = "lists", url = "http://stock", path = "/internal/v1/lists")
    public interface Lists {
        @GetMapping
        List<ListProgress> progress();

        /** Fails with a conflict once the version has been replaced. */
        @GetMapping("/{name}/versions/{version}/members")
        Page<String> members(
                @PathVariable String name,
                @PathVariable long version,
                @RequestParam(required = false) @Nullable String cursor);

        @GetMapping("/{name}/versions/{version}/changes")
        List<ListChange> changes(@PathVariable String name, @PathVariable long version, @RequestParam long after);

        @PostMapping("/{name}/versions/{version}/loaded")
        void loaded(@PathVariable String name, @PathVariable long version);
    }

    private static final int IDS_PER_SCRIPT = 2_500;

    private final RetriedTask polling = new RetriedTask("Keeping buyer lists up to date in Redis");
    private final RetriedTask loading = new RetriedTask("Loading a buyer list into Redis");
    private final Set<String> busy = ConcurrentHashMap.newKeySet();

    /** Its queue holds at most one load for each list. */
    private final ExecutorService threads = Executors.newFixedThreadPool(4);

    private final Lists stock;
    private final RedisStore store;
    private final Locks locks;

    ListSync(Lists stock, RedisStore store, Locks locks) {
        this.stock = stock;
        this.store = store;
        this.locks = locks;
    }

    @Scheduled(fixedDelay = 400)
    void poll() {
        polling.attempt(() -> stock.progress().forEach(this::keep));
    }

    private void keep(ListProgress list) {
        Reply head = run(new ListKeys(list.name()), List.of("head"));
        if (isBehind(head, list)) {
            if (busy.add(list.name())) {
                threads.execute(() -> {
                    loading.attempt(() -> loadIfStillBehind(list));
                    busy.remove(list.name());
                });
            }
        } else if (head.number(1) < list.changes()) {
            List<String> arguments = new ArrayList<>(List.of("change", Long.toString(list.version())));
            stock.changes(list.name(), list.version(), head.number(1))
                    .forEach(change -> arguments.addAll(
                            List.of(Long.toString(change.number()), change.buyerId(), change.added() ? "+" : "-")));
            run(new ListKeys(list.name()), arguments);
        } else if (!list.active()) {
            stock.loaded(list.name(), list.version());
        }
    }

    /** Pages show the members as they are now. The version's changes are then made again in order, which ends the same. */
    private void loadIfStillBehind(ListProgress list) {
        ListKeys keys = new ListKeys(list.name(), UUID.randomUUID().toString());
        try {
            locks.ifFree(keys.lockName(), () -> {
                if (isBehind(run(keys, List.of("head")), list)) {
                    load(list, keys);
                }
            });
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void load(ListProgress list, ListKeys keys) {
        run(keys, List.of("draft", ""));
        AtomicLong size = new AtomicLong();
        PagePrefetch.<String>forEach(cursor -> stock.members(list.name(), list.version(), cursor), ids -> {
            for (int from = 0; from < ids.size(); from += IDS_PER_SCRIPT) {
                run(
                        keys,
                        Stream.concat(
                                        Stream.of("draft"),
                                        ids.subList(from, Math.min(ids.size(), from + IDS_PER_SCRIPT)).stream())
                                .toList());
            }
            size.addAndGet(ids.size());
        });
        run(keys, List.of("publish", Long.toString(list.version()), size.toString()));
    }

    private static boolean isBehind(Reply head, ListProgress list) {
        return !head.word().equals("OK") || head.number(0) < list.version();
    }

    private Reply run(ListKeys keys, List<String> arguments) {
        return requireNonNull(store.onList(keys, arguments).block());
    }

    @Override
    public void destroy() {
        threads.shutdownNow();
    }
}
