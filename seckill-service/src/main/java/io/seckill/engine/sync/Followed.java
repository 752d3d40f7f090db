package io.seckill.engine.sync;

import io.seckill.common.plumbing.background.KeyedTasks;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The things of one kind, such as sales, that Redis is brought up to: what MySQL last said of each, and which are due. */
final class Followed<T> implements AutoCloseable {
    interface Step<T> {
        /** True if there is nothing more to do for now. */
        boolean take(T latest) throws InterruptedException;
    }

    private final Map<String, T> latest = new ConcurrentHashMap<>();
    private final Set<String> due = ConcurrentHashMap.newKeySet();
    private final KeyedTasks tasks;
    private final Step<T> step;

    /** The name is a task's. */
    Followed(String name, int threads, Step<T> step) {
        this.tasks = new KeyedTasks(name, threads);
        this.step = step;
    }

    /** It becomes due unless it asks for the same as what was known, which is returned. */
    @Nullable
    T note(String id, T now, BiPredicate<T, T> asksForTheSame) {
        T before = latest.put(id, now);
        if (before == null || !asksForTheSame.test(before, now)) {
            due.add(id);
        }
        return before;
    }

    /** These are all that there are. */
    void noteAll(List<T> all, Function<T, String> id) {
        all.forEach(one -> note(id.apply(one), one, Object::equals));
        ids().retainAll(all.stream().map(id).collect(Collectors.toSet()));
    }

    /** One that is taken out of this set is followed no longer. */
    Set<String> ids() {
        return latest.keySet();
    }

    void check(String id) {
        if (latest.containsKey(id)) {
            due.add(id);
        }
    }

    void checkAll() {
        due.addAll(ids());
    }

    void startDue() {
        due.forEach(id -> tasks.start(id, () -> take(id)));
    }

    /** It stops being due before it is read, so news that comes during the step gets a step of its own. */
    private void take(String id) throws InterruptedException {
        T now = due.remove(id) ? latest.get(id) : null;
        boolean done = false;
        try {
            done = now == null || step.take(now);
        } finally {
            if (!done) {
                due.add(id);
            }
        }
    }

    @Override
    public void close() {
        tasks.close();
    }
}
