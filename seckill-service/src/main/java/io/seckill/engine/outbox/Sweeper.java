package io.seckill.engine.outbox;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.engine.loaded.ActiveSales;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.shard.Transfers;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Finishes what any copy left half done: events that wait in an outbox, and transfers between shards. It needs no MySQL. */
@Component
class Sweeper {
    private static final Logger log = LoggerFactory.getLogger(Sweeper.class);
    private static final Duration OVERDUE_TRANSFER = Duration.ofSeconds(1);

    private static final long INTERVAL_MILLIS = 1_000;

    private final LoadedSales sales;
    private final ActiveSales.Turns turns;
    private final PurchasePublisher purchases;
    private final TicketPublisher tickets;
    private final Transfers transfers;

    Sweeper(
            LoadedSales sales,
            ActiveSales active,
            PurchasePublisher purchases,
            TicketPublisher tickets,
            Transfers transfers) {
        this.sales = sales;
        this.turns = active.turnsUnlessCompared(INTERVAL_MILLIS);
        this.purchases = purchases;
        this.tickets = tickets;
        this.transfers = transfers;
    }

    @Scheduled(fixedDelay = INTERVAL_MILLIS)
    void sweep() {
        orLater(sales.inTurn(turns).flatMap(this::sweep, 4).then()).block();
    }

    private Mono<Void> sweep(LoadedSale sale) {
        return sale.onEachShard(shard -> orLater(purchases.resend(sale, shard)))
                .then(orLater(tickets.resend(sale, sale.first())))
                .then(
                        sale.shards().size() == 1
                                ? Mono.empty()
                                : orLater(transfers.finishOverdue(sale, OVERDUE_TRANSFER)));
    }

    private static Mono<Void> orLater(Mono<Void> work) {
        return work.doOnError(failure -> log.debug("The next sweep tries again", failure))
                .onErrorComplete(failure -> failure instanceof ProblemException || failure instanceof ShardNotReady);
    }
}
