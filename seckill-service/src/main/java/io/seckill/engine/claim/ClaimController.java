package io.seckill.engine.claim;

import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.problem.Code;
import io.seckill.common.request.Ids;
import io.seckill.common.request.ListQuery;
import io.seckill.common.request.Page;
import io.seckill.common.sale.Claim;
import io.seckill.engine.sale.Catalog;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
class ClaimController {
    private final Catalog catalog;
    private final Claims claims;

    ClaimController(Catalog catalog, Claims claims) {
        this.catalog = catalog;
        this.claims = claims;
    }

    @GetMapping("/api/v1/sales/{saleId}/purchases")
    Mono<Page<Claims.Numbered>> ownPurchases(
            @PathVariable String saleId,
            @RequestHeader(InternalHeaders.BUYER) String buyer,
            @RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        long skip = query.afterNumber();
        return catalog.withSale(
                        saleId,
                        sale -> claims.ofBuyer(sale, InternalHeaders.decodeBuyer(buyer), skip, query.rowsToFetch()))
                .map(rows -> query.page(rows, Claims.Numbered::number));
    }

    @GetMapping("/internal/v1/claims/{orderId}")
    Mono<Claim> claim(@PathVariable String orderId) {
        Mono<Claim> claim = Ids.isOrderId(orderId)
                ? catalog.withSale(Ids.saleOf(orderId), sale -> claims.find(sale, orderId))
                : Mono.empty();
        return claim.switchIfEmpty(Mono.error(() -> Code.NOT_FOUND.exception("Redis knows no such purchase.")));
    }
}
