package io.seckill.engine.handoff;

import io.seckill.common.event.Purchase;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.Store;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

@Component
class Outbox {
    private static final Script TAKE_OVERDUE = new Script("take-overdue");

    private final Store store;

    Outbox(Store store) {
        this.store = store;
    }

    Mono<List<Purchase>> takeOverdue(LoadedSale sale, Duration age, int most) {
        return store.run(TAKE_OVERDUE, sale.keys(), List.of(Long.toString(age.toMillis()), Integer.toString(most)))
                .map(sale::purchases);
    }
}
