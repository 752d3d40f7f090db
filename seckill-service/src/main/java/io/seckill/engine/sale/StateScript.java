package io.seckill.engine.sale;

import io.seckill.common.sale.SaleState;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.Store;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

@Component
public class StateScript {
    /**
     * A sale at one instant.
     *
     * @param lastsMillis until time alone changes the state
     * @param left the units on offer, in the order of the sale's items
     */
    public record Snapshot(
            SaleState state, long lastsMillis, long winnerCount, List<Integer> left, List<Integer> fingerprints) {}

    private static final Script READ_STATE = new Script("read-state");

    private final Store store;

    public StateScript(Store store) {
        this.store = store;
    }

    public Mono<Snapshot> read(LoadedSale sale, long winnersToSkip, int mostWinners) {
        List<String> skus = sale.skus();
        List<String> arguments = new ArrayList<>(List.of(Long.toString(winnersToSkip), Integer.toString(mostWinners)));
        arguments.addAll(skus);
        return store.run(READ_STATE, sale.keys(), arguments).map(reply -> {
            List<Integer> numbers =
                    reply.values().stream().skip(3).map(Integer::valueOf).toList();
            return new Snapshot(
                    SaleState.valueOf(reply.value(0)),
                    reply.value(1).isEmpty() ? Long.MAX_VALUE : Long.parseLong(reply.value(1)),
                    Long.parseLong(reply.value(2)),
                    numbers.subList(0, skus.size()),
                    numbers.subList(skus.size(), numbers.size()));
        });
    }
}
