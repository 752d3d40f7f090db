package io.seckill.engine.eligibility;

import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.problem.Refusals;
import io.seckill.engine.sale.Catalog;
import io.seckill.engine.sale.SaleClosed;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
class ChallengeController {
    private final Catalog catalog;
    private final Challenges challenges;

    ChallengeController(Catalog catalog, Challenges challenges) {
        this.catalog = catalog;
        this.challenges = challenges;
    }

    @GetMapping("/api/v1/sales/{saleId}/challenge")
    Mono<Map<String, Object>> challenge(
            @PathVariable String saleId, @RequestHeader(InternalHeaders.BUYER) String buyer) {
        return catalog.withFreshSale(
                        saleId, sale -> Mono.just(challenges.create(sale, InternalHeaders.decodeBuyer(buyer))))
                .onErrorMap(SaleClosed.class, closed -> new ProblemException(Refusals.ENDED));
    }
}
