package io.seckill.stock.setup;

import io.seckill.common.wire.request.Fields;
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
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What an operator does to a sale that exists. */
@RestController
@RequestMapping("/admin/v1/sales/{id}")
record SaleChangeController(SaleEdits edits, SaleStock stock, SalePhases phases, Generations generations) {

    @PatchMapping
    SaleView edit(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        return edits.edit(id, Fields.parse(request.getBody()), operator);
    }

    @PostMapping("/adjustments")
    SaleView adjust(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Fields body = Fields.parse(request.getBody()).only("sku", "delta", "reason");
        return stock.adjust(id, Adjustment.parse(operator, request.getHeaders(), body, body.sku(), Limits.SALE_UNITS));
    }

    @PostMapping("/pause")
    SaleView pause(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        return phases.pause(id, author(operator, request));
    }

    @PostMapping("/resume")
    SaleView resume(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        return phases.resume(id, author(operator, request));
    }

    @PostMapping("/close")
    @ResponseStatus(HttpStatus.ACCEPTED)
    SaleView close(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        return phases.startClosing(id, author(operator, request));
    }

    @PostMapping("/rebuild")
    @ResponseStatus(HttpStatus.ACCEPTED)
    SaleView rebuild(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        return generations.request(id, author(operator, request));
    }

    private static Author author(String operator, RequestEntity<byte[]> request) {
        return Author.of(operator, Fields.parse(request.getBody()).only("reason"));
    }
}
