package io.seckill.engine.claim;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.ledger.Holding;
import io.seckill.common.problem.Code;
import io.seckill.common.request.Ids;
import io.seckill.common.request.ListQuery;
import io.seckill.common.request.Page;
import io.seckill.common.sale.Claim;
import io.seckill.engine.sale.Catalog;
import io.seckill.engine.sale.SaleClosed;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
class ClaimController {
    /** {@code number} counts the buyer's purchases in the sale from 1. */
    record Numbered(@JsonIgnore long number, String orderId, String sku, int quantity) {}

    private final Catalog catalog;
    private final Claims claims;

    ClaimController(Catalog catalog, Claims claims) {
        this.catalog = catalog;
        this.claims = claims;
    }

    @GetMapping("/api/v1/sales/{saleId}/purchases")
    Mono<Page<Numbered>> ownPurchases(
            @PathVariable String saleId,
            @RequestHeader(InternalHeaders.BUYER) String buyer,
            @RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        String buyerId = InternalHeaders.decodeBuyer(buyer);
        long skip = query.afterNumber();
        return catalog.withSale(saleId, sale -> claims.ofBuyer(sale, buyerId, skip, query.rowsToFetch()))
                .onErrorResume(
                        SaleClosed.class, closed -> catalog.pastPurchases(saleId, buyerId, skip, query.rowsToFetch()))
                .map(holds -> IntStream.range(0, holds.size())
                        .mapToObj(n -> new Numbered(
                                skip + n + 1,
                                holds.get(n).orderId(),
                                holds.get(n).sku(),
                                holds.get(n).quantity()))
                        .toList())
                .map(rows -> query.page(rows, Numbered::number));
    }

    @GetMapping("/internal/v1/claims/{orderId}")
    Mono<Claim> claim(@PathVariable String orderId) {
        Mono<Claim> claim = Ids.isOrderId(orderId)
                ? catalog.withSale(Ids.saleOf(orderId), sale -> claims.find(sale, orderId))
                : Mono.empty();
        return claim.onErrorComplete(SaleClosed.class)
                .switchIfEmpty(Mono.error(() -> Code.NOT_FOUND.exception("Redis knows no such purchase.")));
    }

    @GetMapping("/internal/v1/sales/{saleId}/holdings")
    Mono<Page<Holding>> all(@PathVariable String saleId, @RequestParam(defaultValue = "0-0") String cursor) {
        return catalog.withSale(saleId, sale -> claims.page(sale, cursor))
                .onErrorReturn(SaleClosed.class, new Page<>(List.of(), null));
    }

    @PostMapping("/internal/v1/sales/{saleId}/holdings/lookup")
    Mono<List<Holding>> some(@PathVariable String saleId, @RequestBody List<String> orderIds) {
        return catalog.withSale(saleId, sale -> claims.findAll(sale, orderIds))
                .onErrorReturn(SaleClosed.class, List.of());
    }
}
