package io.seckill.engine.line;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.loaded.ActiveSales;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.outbox.TicketPublisher;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardNotReady;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Keeps every line moving. Each step is one script, so any number of copies can take it, and none admits anybody twice. */
@Component
class LineAdmission {
    private static final int STEPS_PER_TURN = 200;
    private static final long INTERVAL_MILLIS = 100;

    private final LoadedSales sales;
    private final ActiveSales active;
    private final ActiveSales.Turns turns;
    private final RedisStore redis;
    private final Eligibility eligibility;
    private final TicketPublisher publisher;

    LineAdmission(
            LoadedSales sales,
            ActiveSales active,
            RedisStore redis,
            Eligibility eligibility,
            TicketPublisher publisher) {
        this.sales = sales;
        this.active = active;
        this.turns = active.turns(INTERVAL_MILLIS);
        this.redis = redis;
        this.eligibility = eligibility;
        this.publisher = publisher;
    }

    @Scheduled(fixedDelay = INTERVAL_MILLIS)
    void advanceAll() {
        List<LoadedSale> lines =
                sales.remembered().stream().filter(LoadedSale::hasLine).toList();
        Predicate<String> due = turns.next(lines.size());
        Flux.fromIterable(lines)
                .filter(sale -> due.test(sale.id()))
                .flatMap(sale -> advance(sale)
                        .onErrorComplete(
                                failure -> failure instanceof ProblemException || failure instanceof ShardNotReady))
                .blockLast();
    }

    /** Ends when the line has stopped moving, or has had its turn. */
    Mono<Void> advance(LoadedSale sale) {
        return step(sale, List.of())
                .expand(result -> switch (result.next()) {
                    case CHECK -> check(sale, result.toCheck()).flatMap(checked -> step(sale, checked));
                    case MORE -> step(sale, List.of());
                    case DONE, EMPTY -> Mono.empty();
                })
                .take(STEPS_PER_TURN)
                .last()
                .doOnNext(result -> {
                    if (result.next() != AdvanceScript.Next.EMPTY) {
                        active.mark(sale.id());
                    }
                })
                .flatMap(result -> result.toSend() > 0 ? publisher.resend(sale, sale.first()) : Mono.empty());
    }

    /** The sale is read again, since its audience may just have changed. */
    private Mono<List<AdvanceScript.Checked>> check(LoadedSale sale, List<String> buyerIds) {
        return sales.fresh(sale.id())
                .flatMap(current -> Flux.fromIterable(buyerIds)
                        .flatMap(buyerId -> eligibility
                                .isBarred(current, buyerId)
                                .map(barred -> new AdvanceScript.Checked(buyerId, barred)))
                        .collectList());
    }

    private Mono<AdvanceScript.Result> step(LoadedSale sale, List<AdvanceScript.Checked> checked) {
        return new AdvanceScript(checked).run(redis, sale);
    }
}
