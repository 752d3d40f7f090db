package io.seckill.stock.product;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.request.Parameters;
import io.seckill.stock.change.Adjustment;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.Change;
import io.seckill.stock.change.ChangeLog;
import org.springframework.http.HttpStatus;
import org.springframework.http.RequestEntity;
import org.springframework.http.ResponseEntity;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriUtils;

@RestController
@RequestMapping("/admin/v1/products")
record ProductController(Products products, ChangeLog changes) {

    @PostMapping
    ResponseEntity<Product> create(RequestEntity<byte[]> request, @RequestAttribute String operator) {
        NewProduct product = NewProduct.parse(request.getBody());
        return products.create(product, operator)
                .answer("/admin/v1/products/" + UriUtils.encodePathSegment(product.sku(), UTF_8));
    }

    @GetMapping
    Page<Product> list(@RequestParam MultiValueMap<String, String> query) {
        return products.page(new ListQuery(query));
    }

    @GetMapping("/{sku}")
    Product get(@PathVariable String sku) {
        return products.get(sku);
    }

    @PatchMapping("/{sku}")
    Product edit(@PathVariable String sku, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Fields body = Fields.parse(request.getBody());
        if (body.mentions("stock")) {
            throw body.invalid("stock", "is changed only by an adjustment, which says by how much");
        }
        return products.edit(
                sku, body.only("name", "listPrice", "currency", "reason", "expected"), Author.of(operator, body));
    }

    @DeleteMapping("/{sku}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(
            @PathVariable String sku,
            @RequestParam MultiValueMap<String, String> query,
            @RequestAttribute String operator) {
        products.delete(sku, new Author(operator, Parameters.onlyReason(query)));
    }

    @PostMapping("/{sku}/adjustments")
    Product adjust(@PathVariable String sku, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        return products.adjust(Adjustment.parse(
                operator,
                request.getHeaders(),
                Fields.parse(request.getBody()).only("delta", "reason"),
                sku,
                Limits.PRODUCT_STOCK));
    }

    @GetMapping("/{sku}/timeline")
    Page<Change> timeline(@PathVariable String sku, @RequestParam MultiValueMap<String, String> query) {
        return changes.timeline("product", products.get(sku).sku(), new ListQuery(query));
    }
}
