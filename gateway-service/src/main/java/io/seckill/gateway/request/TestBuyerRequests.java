package io.seckill.gateway.request;

import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Page;
import io.seckill.gateway.auth.ApiKey;
import io.seckill.gateway.auth.TestBuyers;
import io.seckill.gateway.site.SiteSettings;
import io.seckill.gateway.upstream.ServiceClient;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Gives out buyers for a test sale: many to an operator, or one to a guest. */
@Component
record TestBuyerRequests(TestBuyers buyers, ServiceClient seckill, SiteSettings site) {
    private static final Logger log = LoggerFactory.getLogger(TestBuyerRequests.class);
    private static final int MOST_PER_CALL = 100_000;

    private record Wanted(int count, TestBuyers.Algorithm algorithm) {
        static Wanted parse(byte[] body) {
            Fields fields = Fields.parse(body).only("count", "algorithm");
            return new Wanted(
                    (int) fields.number("count", 1, MOST_PER_CALL),
                    TestBuyers.Algorithm.valueOf(fields.choice("algorithm", "HS256", "HS256", "ES256")));
        }
    }

    record SaleKind(boolean test) {}

    Mono<Void> serve(MatchedRequest call, ApiKey key, ServerHttpResponse response) {
        return call.jsonBody(Limits.OPERATOR_BODY_BYTES)
                .map(Wanted::parse)
                .delayUntil(wanted ->
                        seckill.page("/api/v1/sales/" + call.id()).doOnNext(page -> requireTestSale(call.id(), page)))
                .publishOn(Schedulers.boundedElastic())
                .flatMap(wanted -> {
                    log.info("sale.test_buyers {}: {} by '{}'", call.id(), wanted.count(), key.name());
                    response.getHeaders().setCacheControl("no-store");
                    return Answers.ok(
                            response, new Page<>(buyers.create(call.id(), wanted.count(), wanted.algorithm()), null));
                });
    }

    Mono<Void> serveGuest(String saleId, ServerHttpResponse response) {
        if (!site.guests()) {
            throw Code.FORBIDDEN.exception("This deployment takes no guests.");
        }
        return seckill.page("/api/v1/sales/" + saleId).flatMap(page -> {
            requireTestSale(saleId, page);
            response.getHeaders().setCacheControl("no-store");
            return Answers.ok(response, buyers.create(saleId, 1).get(0));
        });
    }

    private static void requireTestSale(String saleId, CallAnswer page) {
        if (page.status() == HttpStatus.NOT_FOUND.value()) {
            throw Refusals.unknownSale(saleId).exception();
        }
        if (!page.succeeded()) {
            throw Code.UNAVAILABLE.exception("The sale cannot be looked up now. Send the same request again.");
        }
        if (!Json.read(page.body(), SaleKind.class).test()) {
            throw Code.FORBIDDEN.exception("Only a test sale can have test buyers.");
        }
    }
}
