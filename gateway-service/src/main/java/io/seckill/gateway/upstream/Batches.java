package io.seckill.gateway.upstream;

import io.seckill.common.plumbing.reactive.Batcher;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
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

/** Collects the concurrent calls of one route. A batch shares one count of the rate limits in Redis, and one request. */
final class Batches {
    static final Duration LINGER = Duration.ofMillis(50);

    /** Above any buyer's body. An operator's may be far longer, and then goes alone, so that a batch stays small. */
    private static final int MOST_BODY_CHARS = 32 * 1024;

    /**
     * Calls with the same key travel together.
     *
     * @param saleId empty where sales need not be kept apart
     * @param solves the call has a solution, which may have to go to a captcha provider, and must not slow the others
     */
    private record Key(String saleId, boolean solves) {}

    private record Queued(RateLimits.@Nullable Subject subject, Call call) {}

    private final Batcher<Key, Queued, CallAnswer> batcher = new Batcher<>(LINGER, (key, batch) -> send(batch));
    private final AtomicInteger underWay = new AtomicInteger();
    private final BatchRoute route;
    private final IntSupplier cap;
    private final Problem busy;
    private final Cap sentAlone;
    private final RateLimits limits;
    private final BatchClient client;
    private final RefusalCounter counter;

    Batches(BatchRoute route, IntSupplier cap, RateLimits limits, BatchClient client, RefusalCounter counter) {
        this.route = route;
        this.cap = cap;
        this.busy = route.service.busy();
        this.sentAlone = new Cap(cap.getAsInt(), busy);
        this.limits = limits;
        this.client = client;
        this.counter = counter;
    }

    /** Either every call of a route has a subject, or none has. */
    Mono<CallAnswer> submit(RateLimits.@Nullable Subject subject, Call call) {
        if (route.service != Upstream.ORDER) {
            return together(new Key(call.id(), call.buyer().solution() != null), subject, call);
        }
        return call.body().length() > MOST_BODY_CHARS
                ? alone(call)
                : together(new Key("", false), subject, call)
                        .flatMap(answer -> answer.equals(CallAnswer.SEND_ALONE) ? alone(call) : Mono.just(answer));
    }

    private Mono<CallAnswer> together(Key key, RateLimits.@Nullable Subject subject, Call call) {
        return Mono.defer(() -> {
            int most = cap.getAsInt();
            return underWay.getAndUpdate(calls -> calls < most ? calls + 1 : calls) < most
                    ? batcher.submit(key, new Queued(subject, call))
                    : Mono.just(refuse(call, busy));
        });
    }

    /** These have a cap of their own, so that those who wait cannot crowd out the batches. */
    private Mono<CallAnswer> alone(Call call) {
        return orRefusals(List.of(call), sentAlone.around(Mono.defer(() -> client.send(route, List.of(call), true))))
                .map(answers -> answers.get(0));
    }

    private Mono<List<CallAnswer>> send(List<Queued> batch) {
        return Mono.defer(() -> limits.checkShared(batch.stream()
                        .flatMap(queued -> Stream.ofNullable(queued.subject()))
                        .toList()))
                .flatMap(refusals -> {
                    List<Call> allowed = IntStream.range(0, batch.size())
                            .filter(place -> !refusals.containsKey(place))
                            .mapToObj(place -> batch.get(place).call())
                            .toList();
                    Mono<List<CallAnswer>> sent =
                            allowed.isEmpty() ? Mono.just(List.of()) : client.send(route, allowed, false);
                    return orRefusals(allowed, sent).map(answers -> {
                        Iterator<CallAnswer> next = answers.iterator();
                        return IntStream.range(0, batch.size())
                                .mapToObj(place -> refusals.containsKey(place)
                                        ? refuse(batch.get(place).call(), refusals.get(place))
                                        : next.next())
                                .toList();
                    });
                })
                .doFinally(signal -> underWay.addAndGet(-batch.size()));
    }

    private Mono<List<CallAnswer>> orRefusals(List<Call> calls, Mono<List<CallAnswer>> answers) {
        return answers.onErrorResume(
                ProblemException.class,
                failure -> Mono.just(calls.stream()
                        .map(call -> refuse(call, failure.problem()))
                        .toList()));
    }

    private CallAnswer refuse(Call call, Problem refusal) {
        if (route == BatchRoute.PURCHASES || route == BatchRoute.JOINS) {
            counter.count(call.id(), call.buyer().buyerId(), refusal);
        }
        return CallAnswer.of(refusal);
    }
}
