package io.seckill.engine.claim;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.seckill.common.event.Purchase;
import io.seckill.common.sale.Claim;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.Store;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Reads purchases from Redis, which knows them before any table does. */
@Component
class Claims {
    /** {@code number} counts the buyer's purchases in the sale from 1. */
    record Numbered(@JsonIgnore long number, String orderId, String sku, int quantity) {}

    private static final Script READ_CLAIM = new Script("read-claim");
    private static final Script LIST_PURCHASES = new Script("list-purchases");

    private final Store store;

    Claims(Store store) {
        this.store = store;
    }

    Mono<Claim> find(LoadedSale sale, String orderId) {
        return store.run(READ_CLAIM, sale.keys(), List.of(orderId))
                .filter(reply -> !reply.word().equals("UNKNOWN"))
                .map(reply -> new Claim(
                        sale.purchase(orderId, reply.value(0)), reply.word().equals("UNSENT")));
    }

    Mono<List<Numbered>> ofBuyer(LoadedSale sale, String buyerId, long skip, int most) {

        return store.run(LIST_PURCHASES, sale.keys(), List.of(buyerId, Long.toString(skip), Integer.toString(most)))
                .map(reply -> {
                    List<Numbered> rows = new ArrayList<>();
                    for (Purchase purchase : sale.purchases(reply)) {
                        rows.add(new Numbered(
                                skip + rows.size() + 1, purchase.orderId(), purchase.sku(), purchase.quantity()));
                    }
                    return rows;
                });
    }
}
