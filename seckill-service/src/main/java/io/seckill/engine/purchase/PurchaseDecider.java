package io.seckill.engine.purchase;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.line.Token;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.util.HexFormat;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Gives a purchase its order's id, and has Redis decide it. That takes one script, unless the buyer's shard is short. */
@Component
record PurchaseDecider(
        RedisStore redis,
        UnitGatherer gatherer,
        @Value("${seckill.outbox.limit:50000}") int outboxLimit) {
    private static final Problem NO_LINE = Code.TOKEN_INVALID.problem(
            "This sale has no waiting line, so it takes no token. Send an Idempotency-Key instead.");
    private static final Problem TOKEN_REQUIRED =
            Code.TOKEN_REQUIRED.problem("This sale has a waiting line. Join it, and buy with the token that it gives.");
    private static final Problem RAFFLE = Code.TOKEN_REQUIRED.problem(
            "This sale is a raffle. Enter it as a line is joined; its winners get their orders by themselves.");
    private static final Problem TOKEN_INVALID =
            Code.TOKEN_INVALID.problem("The token was not given to this buyer in this sale.");
    private static final Problem OTHER_UNITS = Code.TOKEN_INVALID.problem("The token is for another sku or quantity.");

    PurchaseDecider {
        if (outboxLimit < 1) {
            throw new SettingException("SECKILL_OUTBOX_LIMIT must be at least 1.");
        }
    }

    Mono<Decision> decide(LoadedSale sale, PurchaseRequest request, EligibilityResult eligible) {
        return sale.hasLine() ? checkOut(sale, request, eligible) : buyAtOnce(sale, request, eligible);
    }

    private Mono<Decision> buyAtOnce(LoadedSale sale, PurchaseRequest request, EligibilityResult eligible) {
        String sku = request.order().skuIn(sale.definition());
        if (request.hasToken()) {
            return refuse(eligible, NO_LINE);
        }
        ShardKeys home = sale.home(requireNonNullElse(eligible.person(), request.buyerId()));
        String orderId = orderId(sale.definition(), home, request);
        return gatherer.buy(
                sale, home, new PurchaseScript(orderId, sku, request.order().units(), request, eligible, outboxLimit));
    }

    /**
     * It follows from the request, so a repeat has the same id even after Redis has forgotten the first. A key is not
     * empty and holds no line break, so nothing else that the order key signs gives the same bytes.
     */
    private static String orderId(SaleDefinition sale, ShardKeys home, PurchaseRequest request) {
        byte[] hash = Hmac.of(sale.orderKey(), request.key() + '\n' + request.buyerId());
        if (sale.terms().shards() > 1) {
            hash[Ids.ORDER_HASH_CHARS / 2 - 1] = (byte) home.shard();
        }
        return Ids.orderId(sale.id(), HexFormat.of().formatHex(hash, 0, Ids.ORDER_HASH_CHARS / 2));
    }

    /** In a sale with a waiting line, the token names the units and the order. */
    private Mono<Decision> checkOut(LoadedSale sale, PurchaseRequest request, EligibilityResult eligible) {
        if (!request.hasToken()) {
            return refuse(eligible, sale.definition().raffle() == null ? TOKEN_REQUIRED : RAFFLE);
        }
        Token token =
                Token.read(sale.definition(), request.buyerId(), request.key()).orElse(null);
        if (token == null) {
            return refuse(eligible, TOKEN_INVALID);
        }
        String sku =
                request.order().sku() == null ? token.sku() : request.order().skuIn(sale.definition());
        int quantity = requireNonNullElse(request.order().quantity(), token.quantity());
        boolean sameUnits = sku.equals(token.sku()) && quantity == token.quantity();
        EligibilityResult checked =
                sameUnits || eligible.refusal() != null ? eligible : EligibilityResult.refused(OTHER_UNITS);
        String orderId = Ids.orderId(sale.id(), token.orderHash());
        return new PurchaseScript(orderId, sku, quantity, request, checked, outboxLimit).checkOut(redis, sale);
    }

    private static Mono<Decision> refuse(EligibilityResult eligible, Problem otherwise) {
        return Mono.just(new Decision.Refused(requireNonNullElse(eligible.refusal(), otherwise)));
    }
}
