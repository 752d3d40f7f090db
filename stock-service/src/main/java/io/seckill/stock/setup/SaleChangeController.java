package io.seckill.stock.setup;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Limits;
import io.seckill.stock.change.Adjustment;
import io.seckill.stock.change.Author;
import io.seckill.stock.loading.Generations;
import io.seckill.stock.sale.SalePhases;
import io.seckill.stock.sale.SaleView;
import org.springframework.http.HttpStatus;
import org.springframework.http.RequestEntity;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What an operator does to a sale that exists. */
@RestController
@RequestMapping("/admin/v1/sales/{id}")
record SaleChangeController(SaleEdits edits, SaleStock stock, SalePhases phases, Generations generations) {

    @PatchMapping
    SaleView edit(@PathVariable String id, RequestEntity<byte[]> request) {
        return edits.edit(id, Fields.parse(request.getBody()), keyName(request));
    }

    @PostMapping("/adjustments")
    SaleView adjust(@PathVariable String id, RequestEntity<byte[]> request) {
        Fields body = Fields.parse(request.getBody()).only("sku", "delta", "reason");
        return stock.adjust(id, Adjustment.parse(request.getHeaders(), body, body.sku(), Limits.SALE_UNITS));
    }

    @PostMapping("/pause")
    SaleView pause(@PathVariable String id, RequestEntity<byte[]> request) {
        return phases.pause(id, author(request));
    }

    @PostMapping("/resume")
    SaleView resume(@PathVariable String id, RequestEntity<byte[]> request) {
        return phases.resume(id, author(request));
    }

    @PostMapping("/close")
    @ResponseStatus(HttpStatus.ACCEPTED)
    SaleView close(@PathVariable String id, RequestEntity<byte[]> request) {
        return phases.startClosing(id, author(request));
    }

    @PostMapping("/rebuild")
    @ResponseStatus(HttpStatus.ACCEPTED)
    SaleView rebuild(@PathVariable String id, RequestEntity<byte[]> request) {
        return generations.request(id, author(request));
    }

    private static Author author(RequestEntity<byte[]> request) {
        return Author.of(keyName(request), Fields.parse(request.getBody()).only("reason"));
    }

    private static String keyName(RequestEntity<byte[]> request) {
        return requireNonNull(request.getHeaders().getFirst(InternalHeaders.OPERATOR));
    }
}
