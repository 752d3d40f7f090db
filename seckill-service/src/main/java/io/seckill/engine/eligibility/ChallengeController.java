package io.seckill.engine.eligibility;

import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.SaleFinder;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
record ChallengeController(SaleFinder finder, Challenges challenges) {

    @GetMapping("/api/v1/sales/{saleId}/challenge")
    Mono<Map<String, Object>> challenge(
            @PathVariable String saleId, @RequestHeader(InternalHeaders.BUYER) String buyer) {
        return finder.withFreshSale(
                        saleId, sale -> Mono.just(challenges.create(sale, InternalHeaders.decodeBuyer(buyer))))
                .onErrorMap(SaleClosed.class, closed -> Refusals.ENDED.exception());
    }
}
