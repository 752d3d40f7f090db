package io.seckill.gateway.shield;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.challenge.ChallengeTerms;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.Lease;
import io.seckill.gateway.auth.Buyer;
import io.seckill.gateway.upstream.Reply;
import io.seckill.gateway.upstream.ServiceClient;
import java.time.Clock;
import java.time.Duration;
import java.util.function.Function;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Gives out challenges, which need no state. A rebuild changes their terms, and lasts longer than those are kept. */
@Component
public class Challenges {
    /** For each sale, what makes a buyer's answer. */
    private final AsyncLoadingCache<String, Function<Buyer, Reply>> makers;

    Challenges(ServiceClient seckill, Clock clock) {
        this.makers = Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofMillis(Lease.LONGEST_MILLIS / 2))
                .maximumSize(10_000)
                .buildAsync((saleId, executor) -> seckill.challengeTerms(saleId)
                        .onErrorResume(ProblemException.class, e -> Mono.just(CallAnswer.of(e.problem())))
                        .map(answer -> maker(answer, clock))
                        .toFuture());
    }

    private static Function<Buyer, Reply> maker(CallAnswer answer, Clock clock) {
        if (!answer.succeeded()) {
            return anyone -> Reply.of(answer);
        }
        ChallengeTerms terms = Json.read(answer.body(), ChallengeTerms.class);
        return buyer -> Reply.ok(Json.bytes(
                buyer.onlySale() == null
                        ? terms.create(buyer.id(), clock.instant())
                        : terms.createForTestBuyer(buyer.id(), clock.instant())));
    }

    public Mono<Reply> create(String saleId, Buyer buyer) {
        return Mono.fromFuture(makers.get(saleId), true).map(maker -> maker.apply(buyer));
    }
}
