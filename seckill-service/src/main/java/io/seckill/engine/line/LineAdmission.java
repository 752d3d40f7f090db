package io.seckill.engine.line;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.LoadedSales;
import io.seckill.engine.redis.ShardNotReady;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;

/** Keeps every line moving. Each step is one script, so any number of copies can take it, and none admits anybody twice. */
@Component
record LineAdmission(LoadedSales sales, Line line) {

    @Scheduled(fixedDelay = 100)
    void advance() {
        Flux.fromIterable(sales.remembered())
                .filter(LoadedSale::hasLine)
                .flatMap(sale -> line.advance(sale)
                        .onErrorComplete(
                                failure -> failure instanceof ProblemException || failure instanceof ShardNotReady))
                .blockLast();
    }
}
