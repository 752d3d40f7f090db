package io.seckill.engine.sale;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.client.StockClient;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.loaded.ActiveSales;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.sync.StateFollower;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Signal;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/**
 * Finds a sale in memory, else in Redis, and only else through stock-service. So a loaded sale goes on selling without
 * MySQL, even on a copy that has just started.
 */
@Component
public class SaleFinder implements DisposableBean {
    private static final Problem NOT_LOADED =
            Code.UNAVAILABLE.problem("The sale is being loaded into Redis. Send the same request again.");
    private static final Problem NO_ANSWER = Code.UNAVAILABLE.problem(
            "Redis does not have the sale, and stock-service is not answering. Send the same request again.");
    private static final Duration POLL = Duration.ofMillis(50);

    /** A first load takes a moment, and is waited for. A rebuild takes seconds, and is not. */
    private static final int POLLS_FOR_FIRST_LOAD = 60;

    private static final int POLLS_FOR_REBUILD = 3;

    private final LoadedSales loaded;
    private final ActiveSales active;
    private final StockClient stock;
    private final StateFollower follower;
    private final WarmUpSaleLoader warmUp;
    private final Scheduler asking = Schedulers.newBoundedElastic(4, 25, "sale-finder");

    /** A crowd that asks for one sale shares one attempt, and its outcome for a moment after. */
    private final AsyncLoadingCache<String, Signal<Boolean>> attempts = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMillis(200))
            .maximumSize(10_000)
            .buildAsync((id, executor) -> awaitLoad(id).materialize().toFuture());

    SaleFinder(
            LoadedSales loaded,
            ActiveSales active,
            StockClient stock,
            StateFollower follower,
            WarmUpSaleLoader warmUp) {
        this.active = active;
        this.warmUp = warmUp;
        this.loaded = loaded;
        this.stock = stock;
        this.follower = follower;
    }

    /**
     * Runs the work on the sale, and once more on its new generation if the remembered one turns out to be gone. Fails
     * with {@link SaleClosed} for a closed sale.
     */
    public <T> Mono<T> withSale(String saleId, Function<LoadedSale, Mono<T>> work) {
        LoadedSale known = loaded.remembered(saleId);
        return known == null
                ? withFreshSale(saleId, work)
                : Mono.defer(() -> work.apply(marked(known)))
                        .onErrorResume(ShardNotReady.class, stale -> withFreshSale(saleId, work));
    }

    /** The same, with the newest version of the sale's definition. */
    public <T> Mono<T> withFreshSale(String saleId, Function<LoadedSale, Mono<T>> work) {
        if (!Ids.isName(saleId)) {
            return fail(Refusals.unknownSale(saleId));
        }
        if (warmUp.has(saleId)) {
            return warmUp.open(saleId)
                    .switchIfEmpty(fail(NOT_LOADED))
                    .flatMap(work)
                    .onErrorResume(ShardNotReady.class, expired -> fail(NOT_LOADED));
        }
        Mono<LoadedSale> afterLoading = Mono.fromFuture(() -> attempts.get(saleId), true)
                .dematerialize()
                .then(loaded.fresh(saleId))
                .switchIfEmpty(fail(NOT_LOADED));
        return loaded.fresh(saleId)
                .switchIfEmpty(afterLoading)
                .map(this::marked)
                .flatMap(work)
                .onErrorResume(ShardNotReady.class, damaged -> {
                    follower.checkSoon(saleId);
                    return fail(NOT_LOADED);
                });
    }

    /** A closed sale's purchases are only in the ledger. */
    public Mono<List<Reservation>> pastPurchases(String saleId, String buyerId, long skip, int most) {
        return ask(() -> stock.purchases(saleId, InternalHeaders.encodeBuyer(buyerId), skip, most));
    }

    private LoadedSale marked(LoadedSale sale) {
        if (active.mark(sale.id())) {
            follower.checkSoon(sale.id());
        }
        return sale;
    }

    private Mono<Boolean> awaitLoad(String saleId) {
        return ask(() -> stock.definition(saleId)).flatMap(found -> {
            SaleDefinition sale =
                    found.orElseThrow(() -> Refusals.unknownSale(saleId).exception());
            if (sale.phase() == Phase.CLOSED) {
                return Mono.error(new SaleClosed(sale));
            }
            follower.checkSoon(saleId);
            return loaded.fresh(saleId)
                    .repeatWhenEmpty(
                            tries -> tries.take(sale.generation() == 0 ? POLLS_FOR_FIRST_LOAD : POLLS_FOR_REBUILD)
                                    .delayElements(POLL))
                    .hasElement();
        });
    }

    /** Calls stock-service off the event loop. */
    <T> Mono<T> ask(Callable<T> call) {
        return Mono.fromCallable(call).subscribeOn(asking).onErrorMap(failure -> NO_ANSWER.exception());
    }

    private static <T> Mono<T> fail(Problem problem) {
        return Mono.error(problem::exception);
    }

    @Override
    public void destroy() {
        asking.dispose();
    }
}
