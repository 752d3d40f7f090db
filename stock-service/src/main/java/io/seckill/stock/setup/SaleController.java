package io.seckill.stock.setup;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.stock.change.Change;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.Creation;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import org.springframework.http.RequestEntity;
import org.springframework.http.ResponseEntity;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/sales")
record SaleController(SaleCreation creation, Sales sales, ChangeLog changes) {

    @PostMapping
    ResponseEntity<SaleView> create(RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Creation<SaleView> created = creation.create(requireNonNullElse(request.getBody(), new byte[0]), operator);
        return created.answer("/admin/v1/sales/" + created.value().sale().id());
    }

    @GetMapping
    Page<SaleView> list(@RequestParam MultiValueMap<String, String> query) {
        return sales.page(new ListQuery(query));
    }

    @GetMapping("/{id}")
    SaleView get(@PathVariable String id) {
        return sales.view(id);
    }

    @GetMapping("/{id}/timeline")
    Page<Change> timeline(@PathVariable String id, @RequestParam MultiValueMap<String, String> query) {
        return changes.timeline("sale", sales.get(id).id(), new ListQuery(query));
    }
}
