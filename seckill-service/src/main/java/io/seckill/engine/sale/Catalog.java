package io.seckill.engine.sale;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.json.Json;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.Problem;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.problem.Refusals;
import io.seckill.common.request.Ids;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.loading.SaleLoader;
import io.seckill.engine.store.Head;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.ShardNotReady;
import io.seckill.engine.store.Store;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Finds a sale in memory, else in Redis, and only else through stock-service. So a loaded sale goes on selling without
 * MySQL, even on a copy that has just started.
 */
@Component
public class Catalog implements DisposableBean {
    private static final Problem NOT_LOADED = Code.UNAVAILABLE.problem(
            "The sale is not loaded yet, or stock-service is not answering. Send the same request again.");
    private static final Problem LOST = Code.UNAVAILABLE.problem(
            "Redis has lost this sale's data, so it cannot sell. Orders that were accepted are safe.");

    private final Store store;
    private final SaleLoader loader;
    private final Cache<String, LoadedSale> sales =
            Caffeine.newBuilder().maximumSize(10_000).build();
    private final ExecutorService loading =
            new ThreadPoolExecutor(4, 4, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(100));

    /** A crowd that asks for one sale shares one attempt, and its outcome for a moment after. */
    private final AsyncCache<String, SaleLoader.Outcome> attempts = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMillis(300))
            .maximumSize(10_000)
            .buildAsync();

    Catalog(Store store, SaleLoader loader) {
        this.store = store;
        this.loader = loader;
    }

    /** Runs the work on the sale, and once more on its new generation if the remembered one turns out to be gone. */
    public <T> Mono<T> withSale(String saleId, Function<LoadedSale, Mono<T>> work) {
        return find(saleId).flatMap(work).onErrorResume(ShardNotReady.class, stale -> {
            sales.invalidate(saleId);
            return find(saleId).flatMap(work).onErrorMap(ShardNotReady.class, again -> new ProblemException(LOST));
        });
    }

    /** The sales that are open in Redis, by id, each with its current generation. */
    public Flux<LoadedSale> loadedSales() {
        return store.saleIds().flatMapIterable(ids -> ids).concatMap(this::fromRedis);
    }

    private Mono<LoadedSale> find(String saleId) {
        LoadedSale known = sales.getIfPresent(saleId);
        if (known != null) {
            return Mono.just(known);
        }
        if (!Ids.isName(saleId)) {
            return fail(Refusals.unknownSale(saleId));
        }
        return fromRedis(saleId).switchIfEmpty(Mono.defer(() -> load(saleId)));
    }

    private Mono<LoadedSale> fromRedis(String saleId) {
        return store.head(saleId).filter(Head::isOpen).map(head -> {
            LoadedSale sale = sales.getIfPresent(saleId);
            if (sale == null || sale.keys().generation() != head.generation()) {
                sale = new LoadedSale(
                        Json.read(requireNonNull(head.definition()), SaleDefinition.class),
                        ShardKeys.first(saleId, head.generation()));
                sales.put(saleId, sale);
            }
            return sale;
        });
    }

    private Mono<LoadedSale> load(String saleId) {
        return Mono.fromFuture(
                        () -> attempts.get(
                                saleId, (id, ignored) -> CompletableFuture.supplyAsync(() -> loader.load(id), loading)),
                        true)
                .onErrorReturn(RejectedExecutionException.class, SaleLoader.Outcome.TRY_AGAIN)
                .flatMap(outcome -> switch (outcome) {
                    case OPEN -> fromRedis(saleId).switchIfEmpty(fail(NOT_LOADED));
                    case UNKNOWN -> fail(Refusals.unknownSale(saleId));
                    case LOST -> fail(LOST);
                    case TRY_AGAIN -> fail(NOT_LOADED);
                });
    }

    private static Mono<LoadedSale> fail(Problem problem) {
        return Mono.error(() -> new ProblemException(problem));
    }

    @Override
    public void destroy() {
        loading.shutdownNow();
    }
}
