package io.seckill.engine.eligibility;

import io.seckill.common.challenge.ChallengeTerms;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.SaleFinder;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
record ChallengeController(SaleFinder finder, Challenges challenges) {

    @GetMapping("/internal/v1/sales/{saleId}/challenge-terms")
    Mono<ChallengeTerms> terms(@PathVariable String saleId) {
        return finder.withFreshSale(saleId, sale -> Mono.just(challenges.terms(sale)))
                .onErrorMap(SaleClosed.class, closed -> Refusals.ENDED.exception());
    }
}
