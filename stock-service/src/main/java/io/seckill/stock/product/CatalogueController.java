package io.seckill.stock.product;

import io.seckill.common.wire.request.Fields;
import io.seckill.stock.change.Author;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/products")
record CatalogueController(Catalogue catalogue) {
    @PatchMapping("/{sku}")
    Product edit(
            @PathVariable String sku,
            @RequestBody(required = false) byte @Nullable [] sent,
            @RequestAttribute String operator) {
        Fields body = Fields.parse(sent);
        if (body.mentions("stock")) {
            throw body.invalid("stock", "is changed only by an adjustment, which says by how much");
        }
        return catalogue.edit(
                sku, body.only("name", "listPrice", "currency", "reason", "expected"), Author.of(operator, body));
    }
}
