package io.seckill.common.plumbing.reactive;

import io.netty.channel.EventLoopGroup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import reactor.core.publisher.Mono;
import reactor.core.publisher.MonoSink;
import reactor.netty.http.HttpResources;
import reactor.netty.resources.LoopResources;

/**
 * Gathers concurrent calls with the same key into one, because every layer behind is many times cheaper in batches.
 * With nothing under way, a call leaves as soon as the event loop has read what arrived with it. Otherwise it waits for
 * all batches to return, or for enough others, but no longer than the linger time, so that a stuck batch holds up no other.
 */
public final class Batcher<K, I, O> {
    public static final int MOST_PER_BATCH = 128;

    /** A batch of this size has little to gain from waiting. */
    private static final int ENOUGH = 32;

    private record Waiting<I, O>(I item, MonoSink<O> caller) {}

    private final long lingerNanos;
    private final BiFunction<K, List<I>, Mono<List<O>>> send;
    private Map<K, List<Waiting<I, O>>> waiting = new HashMap<>();
    private int underWay;
    private long departures;
    private boolean leaving;

    /** {@code send} gives one result for each item, in their order. If it fails, each of their calls does. */
    public Batcher(Duration linger, BiFunction<K, List<I>, Mono<List<O>>> send) {
        this.lingerNanos = linger.toNanos();
        this.send = send;
    }

    public Mono<O> submit(K key, I item) {
        return Mono.create(caller -> add(key, new Waiting<>(item, caller)));
    }

    private synchronized void add(K key, Waiting<I, O> call) {
        boolean first = waiting.isEmpty();
        List<Waiting<I, O>> batch = waiting.computeIfAbsent(key, unused -> new ArrayList<>());
        batch.add(call);
        if (underWay == 0 || lingerNanos == 0 || batch.size() >= ENOUGH) {
            leaveSoon();
        } else if (first) {
            long departure = departures;
            var unused = loops().schedule(() -> leave(departure), lingerNanos, TimeUnit.NANOSECONDS);
        }
    }

    private synchronized void leaveSoon() {
        if (!leaving && !waiting.isEmpty()) {
            leaving = true;
            long departure = departures;
            loops().execute(() -> leave(departure));
        }
    }

    private void leave(long departure) {
        Map<K, List<Waiting<I, O>>> gone;
        synchronized (this) {
            if (departure != departures) {
                return;
            }
            gone = waiting;
            waiting = new HashMap<>();
            departures++;
            leaving = false;
            underWay += gone.values().stream().mapToInt(List::size).sum();
        }
        gone.forEach((key, calls) -> {
            for (int from = 0; from < calls.size(); from += MOST_PER_BATCH) {
                send(key, calls.subList(from, Math.min(calls.size(), from + MOST_PER_BATCH)));
            }
        });
    }

    private void send(K key, List<Waiting<I, O>> calls) {
        Mono.defer(() -> send.apply(key, calls.stream().map(Waiting::item).toList()))
                .filter(results -> results.size() == calls.size())
                .single()
                .doFinally(signal -> returned(calls.size()))
                .subscribe(
                        results -> {
                            for (int i = 0; i < calls.size(); i++) {
                                calls.get(i).caller().success(results.get(i));
                            }
                        },
                        failure -> calls.forEach(call -> call.caller().error(failure)));
    }

    private synchronized void returned(int calls) {
        underWay -= calls;
        if (underWay == 0) {
            leaveSoon();
        }
    }

    /** This group picks the calling thread if that is one of its own. */
    private static EventLoopGroup loops() {
        return HttpResources.get().onClient(LoopResources.DEFAULT_NATIVE);
    }
}
