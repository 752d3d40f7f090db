package io.seckill.engine.reservation;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.engine.eligibility.Eligibility;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.sale.SaleClosed;
import io.seckill.engine.sale.SaleFinder;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
record OwnPurchasesController(SaleFinder finder, RedisStore redis, Eligibility eligibility) {

    /** {@code number} counts the buyer's purchases in the sale from 1. */
    record Numbered(@JsonIgnore long number, String orderId, String sku, int quantity, boolean held) {

        static Numbered of(long number, Reservation row) {
            return new Numbered(number, row.orderId(), row.sku(), row.quantity(), row.state() == ReservationState.HELD);
        }
    }

    record OwnPurchases(
            List<Numbered> items,
            @Nullable String next,
            @Nullable Standing standing) {

        static OwnPurchases of(ListQuery query, List<Reservation> rows, @Nullable Standing standing) {
            long skipped = query.afterNumber();
            Page<Numbered> page = query.page(
                    IntStream.range(0, rows.size())
                            .mapToObj(n -> Numbered.of(skipped + n + 1, rows.get(n)))
                            .toList(),
                    Numbered::number);
            return new OwnPurchases(page.items(), page.next(), standing);
        }
    }

    @PostMapping("/internal/v1/purchase-lists")
    Mono<Void> purchaseLists(ServerHttpRequest http, ServerHttpResponse response) {
        return Answers.toEach(
                http,
                response,
                call -> ownPurchases(call.id(), call.buyer(), new ListQuery(call.parameters()))
                        .map(CallAnswer::ok));
    }

    private Mono<OwnPurchases> ownPurchases(String saleId, VerifiedBuyer who, ListQuery query) {
        long skip = query.afterNumber();
        return finder.withSale(
                        saleId,
                        sale -> eligibility
                                .apartFromChallenge(sale, who)
                                .flatMap(eligible -> new ListPurchasesScript(
                                                who.buyerId(), eligible.person(), skip, query.rowsToFetch())
                                        .run(redis, sale)
                                        .map(holdings -> OwnPurchases.of(
                                                query,
                                                holdings.purchases(),
                                                Standing.of(sale.definition(), holdings, eligible.refusal())))))
                .onErrorResume(
                        SaleClosed.class,
                        closed -> finder.pastPurchases(saleId, who.buyerId(), skip, query.rowsToFetch())
                                .map(rows -> OwnPurchases.of(query, rows, null)));
    }
}
