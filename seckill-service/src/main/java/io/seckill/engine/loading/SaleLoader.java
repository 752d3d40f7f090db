package io.seckill.engine.loading;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.request.Page;
import io.seckill.common.sale.NewGeneration;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.store.Head;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.Store;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Puts sales into Redis. It blocks, so it never runs on an event loop. */
@Component
public class SaleLoader {
    public enum Outcome {
        OPEN,
        UNKNOWN,
        /** Redis lost a sale that may have sold units. Loading it afresh would offer them again, so it stays shut. */
        LOST,
        TRY_AGAIN
    }

    private static final Logger log = LoggerFactory.getLogger(SaleLoader.class);

    private final StockClient stock;
    private final Store store;
    private final LoadScripts scripts;
    private final SaleLocks locks;
    private final Cache<String, Boolean> lost = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(1))
            .maximumSize(10_000)
            .build();

    SaleLoader(StockClient stock, Store store, LoadScripts scripts, SaleLocks locks) {
        this.stock = stock;
        this.store = store;
        this.scripts = scripts;
        this.locks = locks;
    }

    /** Loads every new sale, so that it is ready long before its start. */
    @Scheduled(fixedDelay = 500)
    void loadAll() {
        try {
            String cursor = null;
            do {
                Page<String> page = stock.saleIds(cursor);
                page.items().forEach(this::load);
                cursor = page.next();
            } while (cursor != null);
        } catch (RuntimeException e) {
            log.warn("Cannot look for new sales now, and will look again: {}", e.getMessage());
        }
    }

    public Outcome load(String saleId) {
        try {
            if (head(saleId).isOpen()) {
                return Outcome.OPEN;
            }
            if (lost.getIfPresent(saleId) != null) {
                return Outcome.LOST;
            }
            if (stock.definition(saleId).isEmpty()) {
                return Outcome.UNKNOWN;
            }
            return locks.withLock(saleId, () -> loadLocked(saleId)).orElse(Outcome.TRY_AGAIN);
        } catch (RuntimeException e) {
            log.warn("Cannot load the sale {} now, and will try again: {}", saleId, e.getMessage());
            return Outcome.TRY_AGAIN;
        }
    }

    private Outcome loadLocked(String saleId) {
        Head head = head(saleId);
        if (head.isOpen()) {
            return Outcome.OPEN;
        }
        SaleDefinition sale = stock.definition(saleId).orElseThrow();
        if (sale.generation() > 0 && sale.generation() == head.loading()) {
            // A copy died between the last two steps.
            return open(saleId, head.loading());
        }
        if (sale.generation() > 0 && !result(store.now()).isBefore(sale.startsAt())) {
            log.error(
                    "Redis has lost the sale {} after its start. It answers 503; its orders are safe in MySQL", saleId);
            lost.put(saleId, true);
            return Outcome.LOST;
        }

        NewGeneration generation = stock.newGeneration(saleId).orElseThrow();
        if (result(scripts.load(generation.sale(), generation.number())) != LoadScripts.Result.LOADED) {
            return Outcome.TRY_AGAIN;
        }
        if (head.loading() > 0 && head.loading() < generation.number()) {
            store.discardUnopened(ShardKeys.first(saleId, head.loading())).block();
        }
        stock.open(saleId, generation.number());
        return open(saleId, generation.number());
    }

    private Outcome open(String saleId, long generation) {
        if (result(scripts.open(saleId, generation)) != LoadScripts.Result.OPENED) {
            return Outcome.TRY_AGAIN;
        }
        log.info("Loaded the sale {} as generation {}", saleId, generation);
        return Outcome.OPEN;
    }

    private Head head(String saleId) {
        return result(store.head(saleId));
    }

    private static <T> T result(Mono<T> call) {
        return requireNonNull(call.block());
    }
}
