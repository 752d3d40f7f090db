package io.seckill.engine.loading;

import io.seckill.common.json.Json;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.Store;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The two steps that put a sale into Redis. */
@Component
public class LoadScripts {
    public enum Result {
        LOADED,
        OPENED,
        SUPERSEDED,
        STARTED
    }

    private static final Script LOAD = new Script("load");
    private static final Script OPEN = new Script("open");

    private final Store store;

    public LoadScripts(Store store) {
        this.store = store;
    }

    public Mono<Result> load(SaleDefinition sale, long generation) {
        List<String> arguments = new ArrayList<>(List.of(
                sale.generation() == 0 ? "first" : "again",
                Json.text(sale),
                Long.toString(sale.startsAt().toEpochMilli()),
                sale.endsAt() == null ? "" : Long.toString(sale.endsAt().toEpochMilli()),
                Integer.toString(sale.limitPerBuyer())));
        for (SaleDefinition.Item item : sale.items()) {
            arguments.addAll(List.of(item.sku(), Integer.toString(item.stock()), Long.toString(item.price())));
        }
        return store.run(LOAD, ShardKeys.first(sale.id(), generation), arguments)
                .map(reply -> Result.valueOf(reply.word()));
    }

    /** The sale is listed first, so that no purchase can be in an outbox that the sweeper does not know of. */
    public Mono<Result> open(String saleId, long generation) {
        return store.listSale(saleId)
                .then(store.run(OPEN, ShardKeys.first(saleId, generation), List.of()))
                .map(reply -> Result.valueOf(reply.word()));
    }
}
