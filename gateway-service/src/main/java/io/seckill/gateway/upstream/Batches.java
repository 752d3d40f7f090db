package io.seckill.gateway.upstream;

import io.seckill.common.plumbing.reactive.Batcher;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.gateway.limit.RateLimits;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Collects concurrent requests of one kind. A batch shares one count of the rate limits in Redis, and one call. */
final class Batches<C, A> {
    static final Duration LINGER = Duration.ofMillis(50);

    /** The service that takes the batches. The sale is the key's. */
    interface Receiver<C, A> {
        Mono<List<A>> send(String saleId, List<C> calls);

        /** The answer to one call that the gateway refuses by itself. */
        A refuse(String saleId, Problem refusal);
    }

    /**
     * Calls with the same key travel together.
     *
     * @param saleId empty where sales need not be kept apart
     * @param solves the call has a solution, which may have to go to a captcha provider, and must not slow the others
     */
    record Key(String saleId, boolean solves) {}

    private record Queued<C>(RateLimits.@Nullable Subject subject, C call) {}

    private final Batcher<Key, Queued<C>, A> batcher = new Batcher<>(LINGER, this::send);
    private final RateLimits limits;
    private final Receiver<C, A> receiver;
    private final AtomicInteger underWay = new AtomicInteger();
    private final IntSupplier cap;
    private final Problem busy;

    Batches(Upstream service, IntSupplier cap, RateLimits limits, Receiver<C, A> receiver) {
        this.limits = limits;
        this.receiver = receiver;
        this.cap = cap;
        this.busy = service.busy();
    }

    /** What a call would be told now because no more may be under way, if anything. */
    @Nullable
    Problem refusalIfFull() {
        return underWay.get() >= cap.getAsInt() ? busy : null;
    }

    /** Either every call of a kind has a subject, or none has. */
    Mono<A> submit(Key key, RateLimits.@Nullable Subject subject, C call) {
        return Mono.defer(() -> takeRoom()
                ? batcher.submit(key, new Queued<>(subject, call))
                : Mono.just(receiver.refuse(key.saleId(), busy)));
    }

    private boolean takeRoom() {
        int most = cap.getAsInt();
        return underWay.getAndUpdate(calls -> calls < most ? calls + 1 : calls) < most;
    }

    private Mono<List<A>> send(Key key, List<Queued<C>> batch) {
        return Mono.defer(() -> limits.checkShared(batch.stream()
                        .flatMap(queued -> Stream.ofNullable(queued.subject()))
                        .toList()))
                .flatMap(refusals -> {
                    List<C> allowed = IntStream.range(0, batch.size())
                            .filter(place -> !refusals.containsKey(place))
                            .mapToObj(place -> batch.get(place).call())
                            .toList();
                    return send(key.saleId(), allowed).map(answers -> {
                        Iterator<A> next = answers.iterator();
                        return IntStream.range(0, batch.size())
                                .mapToObj(place -> refusals.containsKey(place)
                                        ? receiver.refuse(key.saleId(), refusals.get(place))
                                        : next.next())
                                .toList();
                    });
                })
                .doFinally(signal -> underWay.addAndGet(-batch.size()));
    }

    private Mono<List<A>> send(String saleId, List<C> calls) {
        return calls.isEmpty()
                ? Mono.just(List.of())
                : receiver.send(saleId, calls)
                        .onErrorResume(
                                ProblemException.class,
                                failure -> Mono.just(calls.stream()
                                        .map(call -> receiver.refuse(saleId, failure.problem()))
                                        .toList()));
    }
}
