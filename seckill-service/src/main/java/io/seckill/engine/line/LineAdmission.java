package io.seckill.engine.line;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.outbox.TicketPublisher;
import io.seckill.engine.redis.AdvanceScript;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.LoadedSales;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.redis.TakeOverLineScript;
import java.util.List;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Keeps every line moving. Each step is one script, so any number of copies can take it, and none admits anybody twice. */
@Component
record LineAdmission(LoadedSales sales, RedisStore redis, Eligibility eligibility, TicketPublisher publisher) {
    private static final int STEPS_PER_TURN = 200;

    @Scheduled(fixedDelay = 100)
    void advanceAll() {
        Flux.fromIterable(sales.remembered())
                .filter(LoadedSale::hasLine)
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
                    case TAKE_OVER ->
                        new TakeOverLineScript().run(redis, sale.first()).then(step(sale, List.of()));
                    case MORE -> step(sale, List.of());
                    case DONE -> Mono.empty();
                })
                .take(STEPS_PER_TURN)
                .last()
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
