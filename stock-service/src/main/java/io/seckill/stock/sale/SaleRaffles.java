package io.seckill.stock.sale;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.Raffle;
import java.util.function.BiFunction;
import org.springframework.stereotype.Component;

/** Stores how far a raffle's draw has come. Each step is a version of the sale, and so reaches Redis and Kafka. */
@Component
public record SaleRaffles(SaleUpdater updater, SaleMapper mapper) {
    /** The step runs under the sale's lock, and returns the raffle as it is to be. */
    public void change(String id, BiFunction<Sale, Raffle, Raffle> step) {
        updater.change(id, sale -> {
            Raffle before = of(sale);
            Raffle after = step.apply(sale, before);
            mapper.setRaffle(id, after);
            return !after.equals(before);
        });
    }

    public static Raffle of(Sale sale) {
        return sale.raffle()
                .orElseThrow(() ->
                        Code.NOT_FOUND.exception("The sale '" + sale.id() + "' is no raffle, so it has no such draw."));
    }
}
